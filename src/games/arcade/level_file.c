#include "level_file.h"

#include <stdio.h>
#include <string.h>

#include "kinds.h"

enum { ROW_LENGTH_MAX = LEVEL_COLUMNS + 1, PROBLEM_SIZE = 60, HEADING_LINES = 2 };

/* One of a level's two grids. */
typedef struct grid {
    const char *noun;
    bool (*is_known)(int symbol);
    uint8_t (*rows)[LEVEL_COLUMNS];
    bool ends_level;
} grid;

/* What lies between a grid's keyword and the next. */
typedef struct grid_survey {
    int text_lines, lines_of_spaces, all_lines;
    int lines_to_last_text;
    bool has_row_of_dots;
    text_line end;
} grid_survey;

static void tell(const level_reader *reader, bool is_fault, int line, size_t column,
                 const char *text) {
    const wee_level_report *report = reader->report;
    if (report && report->tell) {
        report->tell(report->context, is_fault, line, (int)column, text);
    }
}

static void fault(level_reader *reader, int line, size_t column, const char *problem) {
    if (reader->faults++ == 0 && reader->report) {
        (void)snprintf(reader->report->problem, sizeof reader->report->problem,
                       "line %d, column %d: %s", line, (int)column, problem);
    }
    tell(reader, true, line, column, problem);
}

static void fault_at(level_reader *reader, const text_line *line, size_t place,
                     const char *problem) {
    fault(reader, line->number, place - line->start + 1, problem);
}

static text_line peek(const level_reader *reader) {
    level_text ahead = reader->text;
    return wee_level_text_read(&ahead);
}

static bool is_printable(int character) {
    return character >= ' ' && character <= '~';
}

static bool is_brick(int symbol) {
    return symbol < BRICK_SYMBOLS && wee_arcade_bricks[symbol].nature != BRICK_NONE;
}

static bool is_bonus(int symbol) {
    return wee_arcade_bonus(symbol) != NULL;
}

/* Where empty cells are spaces, an editor may have trimmed them from a row's end. */
static bool may_be_trimmed(const level_text *text, const text_line *line) {
    bool has_space = false;
    for (size_t place = line->start; place < line->end; place++) {
        if (level_text_at(text, place) == '.') {
            return false;
        }
        has_space |= level_text_at(text, place) == ' ';
    }
    return has_space;
}

/* Real sets have rows that are a little out, so those are played, and only remarked on. */
static void check_length(level_reader *reader, const text_line *line, size_t start) {
    size_t length = line->last - start;
    if (length > ROW_LENGTH_MAX) {
        fault_at(reader, line, start + LEVEL_COLUMNS, "row too long; it should have 14 cells");
    } else if (length > LEVEL_COLUMNS) {
        tell(reader, false, line->number, line->last - line->start,
             "row has 15 cells, not 14; the last is left out");
    } else if (length < LEVEL_COLUMNS && !may_be_trimmed(&reader->text, line)) {
        char remark[PROBLEM_SIZE];
        (void)snprintf(remark, sizeof remark, "row has %d cell%s, not 14; the rest are empty",
                       (int)length, length == 1 ? "" : "s");
        tell(reader, false, line->number, line->last - line->start + 1, remark);
    }
}

static void read_row(level_reader *reader, const text_line *line, const grid *into, int row) {
    /* Spaces before a full row are an indent. Before a shorter one they are empty cells. */
    size_t start = line->last - line->first >= LEVEL_COLUMNS ? line->first : line->start;
    for (size_t i = 0; i < LEVEL_COLUMNS && start + i < line->last; i++) {
        int symbol = level_text_at(&reader->text, start + i);
        if (symbol == '.' || symbol == ' ') {
            continue;
        }
        if (into->is_known(symbol)) {
            into->rows[row][i] = (uint8_t)symbol;
            continue;
        }
        char problem[PROBLEM_SIZE];
        if (!is_printable(symbol)) {
            /* Its other bytes, or a tab's width, would put every later column in doubt. */
            (void)snprintf(problem, sizeof problem, "unknown %s (character 0x%02X)", into->noun,
                           (unsigned)symbol);
            fault_at(reader, line, start + i, problem);
            return;
        }
        (void)snprintf(problem, sizeof problem, "unknown %s '%c'", into->noun, symbol);
        fault_at(reader, line, start + i, problem);
    }
    check_length(reader, line, start);
}

static bool is_row_of_spaces(const text_line *line) {
    return line->kind == LINE_BLANK && line->end - line->start >= LEVEL_COLUMNS;
}

static bool is_row_of_dots(const level_text *text, const text_line *line) {
    size_t place = line->first;
    while (place < line->last && level_text_at(text, place) == '.') {
        place++;
    }
    return place - line->first >= LEVEL_COLUMNS;
}

static grid_survey survey_grid(level_text text) {
    grid_survey survey = {0};
    while ((survey.end = wee_level_text_read(&text)).kind <= LINE_TEXT) {
        survey.all_lines++;
        survey.lines_of_spaces += is_row_of_spaces(&survey.end);
        if (survey.end.kind == LINE_TEXT) {
            survey.text_lines++;
            survey.lines_to_last_text = survey.all_lines;
            survey.has_row_of_dots |= is_row_of_dots(&text, &survey.end);
        }
    }
    return survey;
}

/* Whether the level that starts at `from` draws its empty cells with spaces and never with dots.
 * Only then can an editor have trimmed its last rows from the end of the file. */
static bool is_drawn_with_spaces(const level_text *text, size_t from) {
    for (size_t place = from; place < text->length; place++) {
        if (level_text_at(text, place) == '.') {
            return false;
        }
    }
    return true;
}

/* A blank line may be a row that an editor stripped, or only spacing. The count tells which. This
 * gives the least length that a blank line must have to be a row. */
static size_t blank_row_length(const grid_survey *survey, bool ends_level) {
    if (survey->text_lines >= LEVEL_ROWS) {
        return SIZE_MAX;
    }
    if (survey->text_lines + survey->lines_of_spaces == LEVEL_ROWS) {
        return LEVEL_COLUMNS;
    }
    /* Where empty rows are spelled out, the gap between two levels must not hide a missing one. */
    bool is_one_short = ends_level && survey->has_row_of_dots &&
                        survey->text_lines == LEVEL_ROWS - 1 &&
                        survey->lines_to_last_text == survey->text_lines;
    return is_one_short || survey->lines_to_last_text > LEVEL_ROWS ? SIZE_MAX : 0;
}

static void read_grid(level_reader *reader, const grid *into, size_t level_start) {
    grid_survey survey = survey_grid(reader->text);
    size_t blank_row = blank_row_length(&survey, into->ends_level);
    int row = 0;
    for (int i = 0; i < survey.all_lines; i++) {
        text_line line = wee_level_text_read(&reader->text);
        if (line.kind == LINE_BLANK) {
            row += line.end - line.start >= blank_row && row < LEVEL_ROWS;
        } else if (row < LEVEL_ROWS) {
            read_row(reader, &line, into, row++);
        } else if (row++ == LEVEL_ROWS) {
            fault_at(reader, &line, line.first,
                     into->ends_level ? "expected 'Level:' after 18 bonus rows"
                                      : "expected 'Bonus:' after 18 brick rows");
        }
    }
    bool ends_file = into->ends_level && survey.end.kind == LINE_END_OF_FILE;
    if (row < LEVEL_ROWS && !(ends_file && is_drawn_with_spaces(&reader->text, level_start))) {
        char problem[PROBLEM_SIZE];
        (void)snprintf(problem, sizeof problem, "missing %s row; found %d of 18", into->noun, row);
        fault(reader, survey.end.number, 1, problem);
    }
}

/* Whether an accent that belongs to the character before starts here, as a Mac may write one. */
static bool is_loose_accent(const level_text *text, size_t place) {
    if (place >= text->length) {
        return false;
    }
    int character = level_text_at(text, place);
    bool in_utf8 = (character == 0xCC || character == 0xCD) && place + 1 < text->length &&
                   (level_text_at(text, place + 1) & 0xC0) == 0x80;
    return text->character_size == 1 ? in_utf8 : character >= 0x300 && character < 0x380;
}

/* Each run of what is not ASCII becomes one '?', which is the same in any encoding. */
static void copy_title(const level_text *text, const text_line *line, char *title) {
    int length = 0;
    bool in_run = false;
    memset(title, 0, LEVEL_TITLE_SIZE);
    for (size_t place = line->first; place < line->last && length < LEVEL_TITLE_SIZE - 1; place++) {
        int character = level_text_at(text, place);
        bool is_ascii = is_printable(character) && !is_loose_accent(text, place + 1);
        if (is_ascii || !in_run) {
            title[length++] = (char)(is_ascii ? character : '?');
        }
        in_run = !is_ascii;
    }
}

/* Reads "Level:", the author, the title and "Bricks:". Returns whether a grid follows. */
static bool read_heading(level_reader *reader, arcade_level *level) {
    wee_level_text_read(&reader->text);
    level_text usual = reader->text;
    wee_level_text_read(&usual);
    text_line line = wee_level_text_read(&usual);
    if (wee_level_text_read(&usual).kind == LINE_BRICKS) {
        copy_title(&usual, &line, level->title);
        reader->text = usual;
        return true;
    }
    /* Blank lines have been added or taken away, so the title is the last line with any text. */
    for (int seen = 0; (line = peek(reader)).kind != LINE_BRICKS;) {
        if (line.kind != LINE_BLANK && (line.kind != LINE_TEXT || ++seen > HEADING_LINES)) {
            fault(reader, line.number, 1, "expected 'Bricks:' after the author and the title");
            return false;
        }
        if (line.kind == LINE_TEXT) {
            copy_title(&reader->text, &line, level->title);
        }
        wee_level_text_read(&reader->text);
    }
    wee_level_text_read(&reader->text);
    return true;
}

/* Returns whether it reached the level's end. */
static bool read_level(level_reader *reader, arcade_level *level) {
    memset(level, 0, sizeof *level);
    if (!read_heading(reader, level)) {
        return false;
    }
    size_t start = reader->text.next;
    int faults = reader->faults;
    read_grid(reader, &(grid){"brick", is_brick, level->bricks, false}, start);
    text_line line = peek(reader);
    if (line.kind != LINE_BONUS) {
        if (reader->faults == faults) {
            fault(reader, line.number, 1, "expected 'Bonus:' after 18 brick rows");
        }
        return false;
    }
    wee_level_text_read(&reader->text);
    read_grid(reader, &(grid){"bonus", is_bonus, level->bonuses, true}, start);
    return true;
}

/* Goes up to the next level, and tells of the first stray line unless it is already `lost`.
 * Returns whether there is one. */
static bool skip_to_level(level_reader *reader, bool lost) {
    level_text ahead = reader->text;
    text_line line;
    while ((line = wee_level_text_read(&ahead)).kind != LINE_LEVEL) {
        if (line.kind == LINE_END_OF_FILE) {
            return false;
        }
        if (!lost && line.kind != LINE_BLANK && line.kind != LINE_VERSION) {
            fault_at(reader, &line, line.first, "expected 'Level:'");
            lost = true;
        }
        reader->text = ahead;
    }
    return true;
}

bool wee_level_read(level_reader *reader, arcade_level *level) {
    if (!skip_to_level(reader, false)) {
        if (reader->levels == 0 && reader->faults == 0) {
            fault(reader, 1, 1, "no levels; each starts with a line 'Level:'");
        }
        return false;
    }
    reader->levels++;
    if (!read_level(reader, level)) {
        skip_to_level(reader, true);
    }
    return true;
}

int wee_level_find(level_text text, int number, arcade_level *level) {
    level_reader reader = {.text = text};
    level_reader found = reader;
    while (reader.levels < number && skip_to_level(&reader, true)) {
        found = reader;
        reader.levels++;
        read_heading(&reader, level); /* a title may look like a keyword */
    }
    read_level(&found, level);
    return reader.levels;
}

level_text wee_level_set_or_own(const char *text, size_t size) {
    return text ? wee_level_text_open(text, size)
                : wee_level_text_open(wee_arcade_own_levels, wee_arcade_own_levels_size);
}

/* FNV-1a over what can be played: no names, and no bonus that lacks a brick to fall from. */
static uint32_t add_to_identity(uint32_t identity, const arcade_level *level) {
    for (int row = 0; row < LEVEL_ROWS; row++) {
        for (int column = 0; column < LEVEL_COLUMNS; column++) {
            uint8_t brick = level->bricks[row][column];
            identity = (identity ^ brick) * 16777619U;
            identity = (identity ^ (brick ? level->bonuses[row][column] : 0)) * 16777619U;
        }
    }
    return identity;
}

bool wee_level_check_set(const char *text, size_t size, wee_level_report *report) {
    *report = (wee_level_report){
        .identity = 2166136261U, .tell = report->tell, .context = report->context};
    level_reader reader = {wee_level_text_open(text, size), .report = report};
    arcade_level level;
    while ((reader.faults == 0 || report->tell) && wee_level_read(&reader, &level)) {
        report->identity = add_to_identity(report->identity, &level);
    }
    report->count = reader.levels;
    return reader.faults == 0;
}
