/* The stretches from which the course is put together. The first is the start.
 *
 *     #  ground    =  plank     X  crate    M  mushroom, which bounces
 *     o  coin      ^  spikes    ~  water    * and ,  plants
 *
 * A full jump is 5 tiles long and clears 2 in height; a bounce is over 6 long and clears 4. */
#ifndef COURSE_H
#define COURSE_H

enum { ROWS = 6, STRETCH = 20 };

/* clang-format off */
static const char stretches[][ROWS][STRETCH + 1] = {
    {"                    ",
     "                    ",
     "                    ",
     "                    ",
     " ,*    ,  o o o  *, ",
     "####################"},

    {"                    ",
     "                    ",
     "      oo       oo   ",
     "                    ",
     " ,    ^    *   X  , ",
     "####################"},

    {"                    ",
     "                    ",
     "     oo       ooo   ",
     "                    ",
     " *,      , *       ,",
     "#####~~#######~~~###"},

    {"                    ",
     "         ooo        ",
     "                    ",
     "      =========     ",
     " ,     ^^^  ^^    * ",
     "####################"},

    {"       ooo          ",
     "      o   o         ",
     "                    ",
     "                    ",
     " *   MM            ,",
     "#######~~~~#########"},

    {"                    ",
     "                    ",
     "           o*o,     ",
     "      , o #####     ",
     "  ,  ##########   * ",
     "####################"},

    {"                    ",
     "                    ",
     "                    ",
     "     ooo     ooo    ",
     " ,  =====   =====   ",
     "###~~~~~~~~~~~~~~~##"},

    {"      oo            ",
     "                    ",
     "              o     ",
     "       X            ",
     "  *   XX   ,  ^^   ,",
     "####################"},
};
/* clang-format on */

#endif
