/* Compares the virtual board's glass with the canvas. */
#ifndef TESTS_GLASS_H
#define TESTS_GLASS_H

/* NULL if the glass is showing the drawn canvas, centred at the largest whole scale, with no
 * power-on noise left. Otherwise the first difference, as static text. */
const char *glass_difference(void);

/* Fails the test on a difference, or on any violation since power-on. */
void assert_glass_is_canvas(void);

#endif
