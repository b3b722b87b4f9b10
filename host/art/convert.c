#include "host/art/convert.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "gfx/canvas.h"
#include "host/maps/tiled.h"

/* A sprite or a palette. */
typedef struct piece {
    const char *path, *name;
    art_frames frames;
    art_palette palette;
    struct piece *next;
} piece;

typedef struct collection {
    art_job *job;
    tiled_project project;
    piece *sprites, *palettes;
    const art_palette *palette; /* of the whole, or NULL until it is made */
} collection;

static bool is_complete(art_job *job, const buffer *out) {
    return !out->failed || art_fail(job, "out of memory");
}

bool art_convert_sprite(art_job *job, const art_sprite_request *request, buffer *header) {
    art_coloring coloring = {request->palette, request->threshold,
                             .keeps_apart = !request->palette_path};
    const art_picture *picture = art_load_picture(job, request->path, request->key);
    art_frames frames;
    if (!picture ||
        !art_cut(job, request->path, picture, request->layout, "give --frame", &frames) ||
        (request->palette_path &&
         !art_read_palette(job, request->palette_path, &coloring.palette))) {
        return false;
    }
    const char *name =
        art_identifier(job, request->name ? request->name : art_stem(job, request->path));
    const art_source source = {job, header, NULL, ""};
    art_begin_source(&source, "sprite");
    if (request->palette_path) {
        art_write_palette(&source, art_print(job, "%s_palette", name), &coloring.palette);
    }
    art_write_sprite(&source, art_print(job, "%s_sprite", name), &frames, coloring);
    return is_complete(job, header);
}

/* ---- Several things that share a palette ---- */

/* Takes _16x16, and any _SPACING and _MARGIN after it, from the end of a name. */
static art_layout take_layout(char *stem) {
    for (char *mark = stem; (mark = strpbrk(mark, "_-. ")); mark++) {
        art_layout layout = {0};
        int end = 0;
        /* NOLINTNEXTLINE(cert-err34-c): four digits cannot overflow */
        (void)sscanf(mark + 1, "%4d%*1[xX]%4d%n_%4d%n_%4d%n", &layout.width, &layout.height, &end,
                     &layout.spacing, &end, &layout.margin, &end);
        if (end > 0 && mark[1 + end] == '\0' && wee_min(layout.width, layout.height) > 0 &&
            wee_min(layout.spacing, layout.margin) >= 0) {
            *mark = '\0';
            return layout;
        }
    }
    return (art_layout){0};
}

static const char *name_of(art_job *job, const char *stem, art_layout *layout) {
    char *name = art_print(job, "%s", stem);
    *layout = take_layout(name);
    return art_identifier(job, name);
}

static bool refuse_twins(art_job *job, const char *path, const char *other) {
    return art_fail(job, "%s and %s would have the same name in C; rename one", other, path);
}

static piece *add_piece(art_job *job, piece **list, const char *path, const char *name) {
    for (; *list; list = &(*list)->next) {
        if (strcmp((*list)->name, name) == 0) {
            refuse_twins(job, path, (*list)->path);
            return NULL;
        }
    }
    *list = art_alloc(job, 1, sizeof **list);
    **list = (piece){.path = path, .name = name};
    return *list;
}

static bool add_map(collection *all, const char *path, const art_node *node, const char *name) {
    name = art_identifier(all->job, name ? name : art_stem(all->job, path));
    for (const tiled_map *map = all->project.maps; map; map = map->next) {
        if (strcmp(map->name, name) == 0) {
            return refuse_twins(all->job, path, map->path);
        }
    }
    return node && tiled_read_map(&all->project, path, node, name);
}

static bool flatten_maps(collection *all) {
    bool going = tiled_find_kinds(&all->project);
    for (tiled_map *map = all->project.maps; map && going; map = map->next) {
        going = tiled_flatten(&all->project, map);
    }
    return going;
}

/* The palette that a picture of this name is matched to, or NULL if that is still to be made. */
static const art_palette *palette_of(const collection *all, const char *name) {
    const piece *own = all->palettes;
    while (own && strcmp(own->name, name) != 0) {
        own = own->next;
    }
    return own ? &own->palette : all->palette;
}

static void count_frames(art_job *job, art_census *census, const art_frames *frames) {
    art_count_colors(job, census, frames->pixels,
                     (size_t)frames->count * frames->width * frames->height);
}

static bool is_icon(const char *name) {
    return strcasecmp(name, "icon") == 0;
}

static void make_palette(collection *all) {
    art_job *job = all->job;
    art_census census = {0};
    for (const piece *sprite = all->sprites; sprite; sprite = sprite->next) {
        if (!is_icon(sprite->name) && !palette_of(all, sprite->name)) {
            count_frames(job, &census, &sprite->frames);
        }
    }
    for (const tiled_bank *bank = all->project.banks; bank; bank = bank->next) {
        if (!palette_of(all, bank->name)) {
            count_frames(job, &census, &bank->frames);
        }
    }
    for (const tiled_map *map = all->project.maps; map; map = map->next) {
        uint32_t argb = tiled_color(tiled_text(map->node, "backgroundcolor"), 0);
        art_pixel sky = {(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb, UINT8_MAX, 0};
        art_count_colors(job, &census, &sky, argb && !palette_of(all, map->bank->name));
    }
    art_palette *made = art_alloc(job, 1, sizeof *made);
    *made = art_palette_for(job, &census);
    all->palette = made;
}

static bool has_lit_ground(const collection *all) {
    bool lit = false;
    for (const tiled_map *map = all->project.maps; map; map = map->next) {
        lit |= wee_is_lit(tiled_color(tiled_text(map->node, "backgroundcolor"), 0));
    }
    return lit;
}

/* Two tile sets can have pictures of one name. */
static void number_twin_banks(collection *all) {
    int number = 1;
    for (tiled_bank *bank = all->project.banks; bank; bank = bank->next, number++) {
        for (const tiled_bank *other = all->project.banks; other != bank;) {
            bool is_twin = strcmp(other->name, bank->name) == 0;
            bank->name = is_twin ? art_print(all->job, "%s_%d", bank->name, number) : bank->name;
            other = is_twin ? all->project.banks : other->next;
        }
    }
}

static void settle_colors(collection *all) {
    for (tiled_bank *bank = all->project.banks; bank; bank = bank->next) {
        bank->name = name_of(all->job, bank->name, &(art_layout){0});
    }
    all->project.has_lit_ground = has_lit_ground(all);
    if (!all->palette) {
        make_palette(all);
    }
}

static art_coloring coloring_of(const collection *all, const char *name, const char *path) {
    if (is_icon(name)) {
        return (art_coloring){art_default_palette(), .keeps_apart = true, .about = path};
    }
    return (art_coloring){*palette_of(all, name), .on_lit_ground = all->project.has_lit_ground,
                          .about = path};
}

/* A header that stands alone puts its `name` before all that two such headers might share. */
static bool write_collection(collection *all, const art_source *source, const char *name) {
    art_job *job = all->job;
    settle_colors(all);
    art_write_palette(source, art_print(job, "%s_palette", name), all->palette);
    for (const piece *each = all->palettes; each; each = each->next) {
        if (&each->palette != all->palette) {
            art_write_palette(source, art_print(job, "%s_palette", each->name), &each->palette);
        }
    }
    for (const piece *each = all->sprites; each; each = each->next) {
        art_write_sprite(source, art_print(job, "%s_sprite", each->name), &each->frames,
                         coloring_of(all, each->name, each->path));
    }
    for (tiled_bank *bank = all->project.banks; bank; bank = bank->next) {
        bank->palette = *palette_of(all, bank->name);
        bank->name = source->header ? bank->name : name;
    }
    number_twin_banks(all);
    tiled_write(&all->project, source,
                source->header ? "" : art_print(job, "%s_", art_constant(job, "", name)));
    art_end_source(source);
    return is_complete(job, source->code) && is_complete(job, art_declarations(source));
}

bool art_convert_maps(art_job *job, const art_map_request *request, buffer *header) {
    collection all = {job, .project = {job, .draws_objects = request->draws_objects}};
    art_palette given;
    if (request->palette_path && !art_read_palette(job, request->palette_path, &given)) {
        return false;
    }
    all.palette = request->palette_path ? &given : NULL;
    for (int i = 0; i < request->count; i++) {
        const char *path = request->paths[i];
        if (!add_map(&all, path, tiled_read_document(job, path),
                     request->count == 1 ? request->name : NULL)) {
            return false;
        }
    }
    const art_source source = {job, header, NULL, ""};
    const char *name = request->name ? request->name : art_stem(job, request->paths[0]);
    art_begin_source(&source, "map");
    return flatten_maps(&all) && write_collection(&all, &source, art_identifier(job, name));
}

/* ---- A game's folder ---- */

static bool is_main_palette(art_job *job, const char *path) {
    return strcasecmp(art_stem(job, path), "palette") == 0;
}

static bool take_map(collection *all, const char *path) {
    art_job *job = all->job;
    bool is_map = art_has_extension(path, ".tmx") || art_has_extension(path, ".tmj");
    if (art_has_extension(path, ".json")) {
        const char *text = job->reader->read(job, path, &(size_t){0});
        if (!text) {
            return false;
        }
        is_map = strstr(text, "\"orientation\"") && strstr(text, "\"layers\"");
    }
    return !is_map || add_map(all, path, tiled_read_document(job, path), NULL);
}

static bool take_palette(collection *all, const char *path) {
    art_job *job = all->job;
    bool is_main = is_main_palette(job, path);
    if (!art_has_extension(path, ".gpl") && !art_has_extension(path, ".hex") &&
        !(is_main && art_has_extension(path, ".png"))) {
        return true;
    }
    const char *name = art_identifier(job, art_stem(job, path));
    is_main |= strcmp(name, "art") == 0;
    art_palette palette;
    piece *added = art_read_palette(job, path, &palette)
                       ? add_piece(job, &all->palettes, path, is_main ? "art" : name)
                       : NULL;
    if (!added) {
        return false;
    }
    added->palette = palette;
    all->palette = is_main ? &added->palette : all->palette;
    return true;
}

/* A picture that a map uses is a sprite as well only if its name gives the size of its frames. */
static bool take_sprite(collection *all, const char *path) {
    art_job *job = all->job;
    art_layout layout;
    const char *name = name_of(job, art_stem(job, path), &layout);
    if (!art_has_extension(path, ".png") || art_has_extension(path, ".mono.png") ||
        (layout.width == 0 && art_loaded_picture(job, path))) {
        return true;
    }
    piece *added = add_piece(job, &all->sprites, path, name);
    const art_picture *picture = added ? art_load_picture(job, path, ART_NO_KEY) : NULL;
    return picture && art_cut(job, path, picture, layout, "end its name with a size such as _16x16",
                              &added->frames);
}

/* The picture of which this is the one-colour twin, or else itself. */
static const char *without_mono(art_job *job, const char *path) {
    int stem = (int)(strlen(path) - strlen(".mono.png"));
    return art_has_extension(path, ".mono.png")
               ? art_print(job, "%.*s%s", stem, path, path + stem + strlen(".mono"))
               : path;
}

/* The header says so too, as notes are shown only when the C changes. */
static void leave_out(const art_source *source, const char *path, const char *reason) {
    art_note(source->job, "%s is left out; %s", path, reason);
    buffer_print(source->header, "/* %s is left out. */\n",
                 art_identifier(source->job, art_file_name(path)));
}

static void note_unused_picture(const art_source *source, const char *path) {
    static const char *const kinds[] = {".gif", ".bmp", ".jpg", ".jpeg", ".webp"};
    art_job *job = source->job;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (art_has_extension(path, kinds[i])) {
            leave_out(source, path, "export it as a PNG");
        }
    }
    const char *in_color = without_mono(job, path);
    if (in_color != path && !job->reader->exists(job, in_color)) {
        leave_out(source, path, art_print(job, "it needs %s beside it", art_file_name(in_color)));
    }
}

static bool take_files(collection *all) {
    static bool (*const steps[])(collection *, const char *) = {take_palette, take_map,
                                                                take_sprite};
    for (size_t step = 0; step < sizeof steps / sizeof *steps; step++) {
        for (int i = 0; i < all->job->file_count; i++) {
            if (!steps[step](all, all->job->files[i])) {
                return false;
            }
        }
    }
    return true;
}

bool art_convert_folder(art_job *job, const char *prefix, buffer *code, buffer *header) {
    collection all = {job, .project = {.job = job}};
    if (!take_files(&all)) {
        return false;
    }
    const art_source source = {job, code, header, prefix};
    art_begin_source(&source, "art");
    for (int i = 0; i < job->file_count; i++) {
        note_unused_picture(&source, job->files[i]);
    }
    return flatten_maps(&all) && write_collection(&all, &source, "art");
}

art_study art_study_picture(art_job *job, const char *path) {
    collection all = {job, .project = {.job = job}};
    bool is_whole = take_files(&all) && flatten_maps(&all);
    path = without_mono(job, path);
    art_study study = {0};
    const char *name = name_of(job, art_stem(job, path), &study.layout);
    const art_picture *picture = art_loaded_picture(job, path);
    for (const tiled_set *set = all.project.sets; set && picture; set = set->next) {
        study.is_tiles |= set->sheet == picture;
        study.layout = set->sheet == picture ? set->layout : study.layout;
    }
    all.project.banks = is_whole ? all.project.banks : NULL;
    all.project.maps = is_whole ? all.project.maps : NULL;
    settle_colors(&all);
    study.coloring = coloring_of(&all, name, NULL);
    return study;
}
