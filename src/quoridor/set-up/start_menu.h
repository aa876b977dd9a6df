/* The menu items that the options and the set-up mode share: walls in hand and who moves first.
 * They show and edit a borrowed position. */
#ifndef QUORIDOR_SET_UP_START_MENU_H
#define QUORIDOR_SET_UP_START_MENU_H

#include <stdbool.h>
#include <stdint.h>

void start_menu_add(void);

/* Acts on the key of one of these items, and returns false for any other. A hand counts down, but
 * for the right key, and holds at most `most`. */
bool start_menu_take(uint8_t key, uint8_t most);

#endif
