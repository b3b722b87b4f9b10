#include "commands.h"

#include "../../display/panels.h"
#include "../hardware/config.h"
#include "../hardware/wirings.h"
#include "../library/launch.h"
#include "../library/library.h"
#include "../screens/idle.h"
#include "../screens/screens.h"
#include "reply.h"

static const char *play(const char *arguments) {
    wee_word name = wee_next_word(&arguments);
    int index = wee_library_find(name.text);
    if (name.text[0] && index < 0) {
        const char *problem = wee_problem("'%s' is not a game; there are", name.text);
        for (int i = 0; i < wee_library_count(); i++) {
            wee_problem_add("%s %s", i ? "," : "", wee_library_entry(i).name);
        }
        return problem;
    }
    wee_idle_wake();
    wee_show(index < 0 ? &wee_launcher_screen : &wee_game_screen);
    if (index >= 0) {
        wee_launch(index);
    }
    return NULL;
}

static bool print_score(int line) {
    if (line < wee_library_count()) {
        wee_serial_print("%s: %d", wee_library_entry(line).name, wee_launch_best(line));
    }
    return line + 1 < wee_library_count();
}

static const char *scores(const char *arguments) {
    wee_word action = wee_next_word(&arguments);
    if (!action.text[0]) {
        wee_reply_with(print_score);
        return NULL;
    }
    if (!wee_word_is(action, "reset")) {
        return "type 'scores' to see them, or 'scores reset' to set them all to 0";
    }
    bool done = wee_launch_reset_scores();
    wee_show(wee_game_is_shown() ? &wee_game_screen : &wee_launcher_screen);
    return done ? NULL : "the store is failing, so some scores may remain";
}

static const char *factory(const char *arguments) {
    if (!wee_word_is(wee_next_word(&arguments), "reset")) {
        return "type 'factory reset' to erase every setting and score";
    }
    wee_show(&wee_game_screen);
    bool erased = wee_launch_erase_all();
    wee_config_reload();
    wee_launch_home();
    wee_idle_wake();
    return erased ? NULL : "the store is failing, so some of it may remain";
}

static const char *learn(const char *arguments) {
    (void)arguments;
    wee_idle_wake();
    wee_show(&wee_learn_screen);
    return NULL;
}

static const char *help(const char *arguments);

enum { ANY_NUMBER = -1 };

static const struct command {
    const char *name, *usage;
    int most_arguments;
    const char *(*run)(const char *arguments);
    const char *purpose;
} commands[] = {
    {"help", " [wiring|panel]", ANY_NUMBER, help, "lists these, or the boards or panels"},
    {"status", "", 0, wee_command_status, "wiring, panel, frame rate, errors, last reset"},
    {"get", " [NAME]", 1, wee_command_get, "one setting or pin, or all"},
    {"set", " NAME VALUE ...", ANY_NUMBER, wee_command_set, "changes and saves; 'auto' undoes"},
    {"play", " [GAME]", 1, play, "opens a game, or the launcher"},
    {"press", " BUTTON [MS]", 2, wee_command_press, "presses a button, or 'both'"},
    {"learn", "", 0, learn, "asks for each button on the screen, and finds its pin"},
    {"scores", " [reset]", 1, scores, "gives the best scores, or sets them to 0"},
    {"screenshot", "", 0, wee_command_screenshot, "prints the picture as an XPM file"},
    {"file", " list|remove|begin|data|end", ANY_NUMBER, wee_command_file, "the stored files"},
    {"levels", " begin|data|end|remove", ANY_NUMBER, wee_command_levels, "receives a level set"},
    {"factory", " reset", 1, factory, "erases every setting and score, and all files"},
};
enum { COMMANDS = sizeof commands / sizeof *commands };

static bool print_help(int line) {
    wee_serial_print("%s%s: %s", commands[line].name, commands[line].usage, commands[line].purpose);
    return line + 1 < COMMANDS;
}

static bool print_wiring(int line) {
    wee_serial_print("%s: %s", wee_wiring_at(line)->name, wee_wiring_at(line)->description);
    return wee_wiring_at(line + 1);
}

static bool print_panel(int line) {
    wee_serial_print("%s: %s", wee_panel_at(line)->name, wee_panel_at(line)->description);
    return wee_panel_at(line + 1);
}

static const char *help(const char *arguments) {
    wee_word topic = wee_next_word(&arguments);
    wee_reply_with(wee_word_is(topic, "wiring")  ? print_wiring
                   : wee_word_is(topic, "panel") ? print_panel
                                                 : print_help);
    return NULL;
}

static int count_words(const char *text) {
    int count = 0;
    while (wee_next_word(&text).text[0]) {
        count++;
    }
    return count;
}

const char *wee_run_command(const char *line) {
    wee_word name = wee_next_word(&line);
    for (const struct command *command = commands; command < commands + COMMANDS; command++) {
        if (wee_word_is(name, command->name)) {
            bool too_many = command->most_arguments != ANY_NUMBER &&
                            count_words(line) > command->most_arguments;
            return too_many
                       ? wee_problem("too many words; type '%s%s'", command->name, command->usage)
                       : command->run(line);
        }
    }
    return wee_problem("'%s' is not a command; 'help' lists them", name.text);
}
