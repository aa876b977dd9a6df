/* The player's choice among the boards. */
#ifndef LINE_VIEW_VARIANTS_H
#define LINE_VIEW_VARIANTS_H

#include "line/rules.h"
#include "shell/core/progress.h"

/* The choice of board is remembered as its key in the menu: this, or the size's digit. */
#define FOUR_KEY   'f'
#define CHOSEN_KEY progress.options[0]

/* What a new game is played on. */
const Variant *variant_chosen(void);

/* "Board 5 x 5" and "Fill a line", or "Four in a row" for both. Each fits the panel. */
const char *variant_name(const Variant *variant);
const char *variant_goal(const Variant *variant);

#endif
