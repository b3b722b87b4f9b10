#ifndef WEE_SHELL_SCREENS_SETUP_TEST_CARD_H
#define WEE_SHELL_SCREENS_SETUP_TEST_CARD_H

/* A picture that looks right only if the panel's settings are: a border, an arrow and named
 * colours, with a question and the name of what is being tried. */
void wee_draw_test_card(const char *question, const char *candidate);

#endif
