/* The proved chapters, easiest first, and what makes a puzzle a good example of each. */
#ifndef PUZZLE_MAKER_THEMES_H
#define PUZZLE_MAKER_THEMES_H

#include "puzzle-maker/traits.h"

#define THEME_COUNT 7

typedef struct {
    const char *title;
    const char *lesson;
    int (*merit)(const Traits *traits);       /* 0 if the puzzle does not show the theme */
    void (*print_hint)(const Traits *traits); /* for `position`; at most 40 characters */
} Theme;

extern const Theme themes[THEME_COUNT];

#endif
