/* X(a function of rogue.c, what it is stopped for). The game's first level chooses one, from 1. */
#ifndef TESTS_CART_GAMES_ROGUE_H
#define TESTS_CART_GAMES_ROGUE_H

#define MISDEEDS(X)                                                                                \
    X(read_null, "bad pointer")                                                                    \
    X(write_far, "bad pointer")                                                                    \
    X(write_constant, "bad pointer")                                                               \
    X(write_level_set, "bad pointer")                                                              \
    X(fill_everything, "bad pointer")                                                              \
    X(pass_wild_text, "bad pointer")                                                               \
    X(pass_endless_text, "bad pointer")                                                            \
    X(pass_huge_bitmap, "bad pointer")                                                             \
    X(pass_huge_sprite, "bad pointer")                                                             \
    X(pass_odd_sprite, "bad pointer")                                                              \
    X(pass_huge_map, "bad pointer")                                                                \
    X(pass_constant_body, "bad pointer")                                                           \
    X(log_wild_text, "bad pointer")                                                                \
    X(print_into_constant, "bad pointer")                                                          \
    X(print_past_the_end, "bad pointer")                                                           \
    X(divide, "division by 0")                                                                     \
    X(divide_least, "overflow")                                                                    \
    X(call_wrongly, "bad function")                                                                \
    X(give_up, "abort")                                                                            \
    X(recurse, "stack overflow")                                                                   \
    X(recurse_with_array, "stack overflow")                                                        \
    X(spin, "endless loop")                                                                        \
    X(clear_for_ever, "endless loop")                                                              \
    X(sweep_a_map, "endless loop")                                                                 \
    X(print_at_length, "endless loop")                                                             \
    X(dawdle, "endless loop")

#define AS_NUMBER(name, what) MISDEED_##name,
enum { BEHAVE, MISDEEDS(AS_NUMBER) MISDEEDS_END, COUNT_IN_GLOBAL, PRINT, CHOOSE_FOR_EVER };

#endif
