/* What Quoridor's view offers beyond the view_ functions of shell/game.h. */
#ifndef QUORIDOR_VIEW_VIEW_H
#define QUORIDOR_VIEW_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "quoridor/overlay_numbers.h"

/* Use this in place of overlay_load: the title's tiles and tune live in the overlay area, and must
 * be put away first. On failure it says why on the message line, and returns false. */
bool view_load_overlay(uint8_t number);

/* During a game, each of these leaves the board on the screen. */
void view_help(void);
void view_options(void);
void view_set_up(void);

/* Shows or hides both shortest routes. */
void view_toggle_routes(void);

#endif
