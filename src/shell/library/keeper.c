#include "keeper.h"

#include <stdio.h>
#include <string.h>

#include "store/files.h"
#include "store/ledger.h"

enum {
    MEMORY_TICKS = WEE_MS(1500),         /* the longest that a change waits in play */
    SLOWED_MEMORY_TICKS = WEE_MS(30000), /* the same, once the allowance is spent */
    BEST_TICKS = WEE_MS(8000),           /* a pause's hold can add 1.5 s to this */
    GAP_TICKS = WEE_MS(1000),            /* between two saves */
    RETRY_TICKS = WEE_MS(10000),
    TIDY_GAP_TICKS = WEE_MS(250),
    /* Bytes of flash that saving may use up. Five years at two hours a day come to 64,000 erases
     * of each spare sector, which is good for 100,000. */
    ALLOWANCE_A_TICK = 2,
    ALLOWANCE_MAX = 16 * 1024,
};

/* A game that began without its saved progress must not save over it. */
typedef enum start {
    LOADED,
    UNREAD,           /* so nothing is saved until the store can be read */
    WITHOUT_MEMORIES, /* it was read too late for the game, so only a best score is saved */
} start;

static struct keeper {
    bool practice;
    char key[WEE_KEY_MAX + 1]; /* empty if nothing is open */
    start start;
    int saved_best;
    int memory_age, best_age, wait, tidy_wait; /* in ticks */
    int allowance;
} keeper;

void wee_keeper_start(bool practice) {
    keeper = (struct keeper){.practice = practice, .allowance = ALLOWANCE_MAX};
}

void wee_keeper_abandon(void) {
    keeper.key[0] = '\0';
}

static bool is_saving(void) {
    return keeper.key[0] && !keeper.practice;
}

static bool has_new_best(void) {
    return is_saving() && wee_progress_settled_best() > keeper.saved_best;
}

static bool has_new_memories(void) {
    return is_saving() && keeper.start != WITHOUT_MEMORIES && wee_progress_changes();
}

static bool read_again(void) {
    wee_summary saved = wee_ledger_summary(keeper.key);
    if (saved.is_read) {
        keeper.saved_best = saved.best;
        wee_progress_raise_best(saved.best);
        keeper.start = saved.has_memories ? WITHOUT_MEMORIES : LOADED;
    }
    return saved.is_read;
}

static bool save(bool with_memories) {
    if (keeper.start == UNREAD && !read_again()) {
        return false;
    }
    const wee_change change = {
        .best = has_new_best() ? wee_progress_settled_best() : WEE_SAME_BEST,
        .slots = with_memories && has_new_memories() ? wee_progress_changes() : NULL,
        .memories = wee_progress_memories(),
    };
    if (change.best == WEE_SAME_BEST && !change.slots) {
        return true;
    }
    int wear = wee_ledger_save(keeper.key, &change);
    if (wear == 0) {
        return false;
    }
    keeper.allowance = wee_max(keeper.allowance - wear, -ALLOWANCE_MAX);
    keeper.saved_best = wee_max(keeper.saved_best, change.best);
    keeper.best_age = 0;
    if (change.slots) {
        wee_progress_clear_changes();
        keeper.memory_age = 0;
    }
    return true;
}

void wee_keeper_save(void) {
    if (has_new_best() || has_new_memories()) {
        save(true);
    }
}

void wee_keeper_open(const char *key) {
    wee_progress_drop_mark();
    wee_keeper_save();
    /* What a failing store would not take lasts as long as the same game stays open. */
    if (strcmp(key, keeper.key) == 0 && (has_new_best() || has_new_memories())) {
        return;
    }
    (void)snprintf(keeper.key, sizeof keeper.key, "%s", key);
    if (!keeper.practice) {
        wee_ledger_make_room(key);
    }
    keeper.start = wee_ledger_load(key, wee_progress_open()) ? LOADED : UNREAD;
    keeper.saved_best = wee_best();
    keeper.wait = 0;
    keeper.allowance = wee_max(keeper.allowance, 0); /* no game pays for the last one */
}

static int next_age(int age, bool is_unsaved) {
    return is_unsaved ? wee_min(age + 1, SLOWED_MEMORY_TICKS) : 0;
}

void wee_keeper_tick(bool quiet, bool may_save) {
    keeper.allowance = wee_min(keeper.allowance + ALLOWANCE_A_TICK, ALLOWANCE_MAX);
    keeper.wait -= keeper.wait > 0;
    keeper.tidy_wait -= keeper.tidy_wait > 0;
    keeper.memory_age = next_age(keeper.memory_age, has_new_memories());
    keeper.best_age = next_age(keeper.best_age, has_new_best());

    bool can_afford = keeper.allowance >= 0;
    bool at_once = quiet && can_afford;
    int memory_limit = at_once ? 1 : can_afford ? MEMORY_TICKS : SLOWED_MEMORY_TICKS;
    bool memories_are_due = keeper.memory_age >= memory_limit;
    bool best_is_due = keeper.best_age >= (at_once ? 1 : BEST_TICKS);
    if (may_save && keeper.wait == 0 && (memories_are_due || best_is_due)) {
        keeper.wait = save(can_afford || memories_are_due) ? GAP_TICKS : RETRY_TICKS;
    } else if (quiet && keeper.tidy_wait == 0 && wee_files_tidy()) {
        keeper.tidy_wait = TIDY_GAP_TICKS;
    }
}

int wee_keeper_best(const char *key) {
    if (strcmp(key, keeper.key) != 0) {
        return wee_ledger_summary(key).best;
    }
    return keeper.start == UNREAD ? wee_max(wee_ledger_summary(key).best, wee_best()) : wee_best();
}
