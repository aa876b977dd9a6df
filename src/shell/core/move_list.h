/* The latest moves, in the side panel. */
#ifndef SHELL_CORE_MOVE_LIST_H
#define SHELL_CORE_MOVE_LIST_H

#include <stdint.h>

/* Covers `rows` rows of the panel, from `row` down, two moves to a line and a number to a round.
 * The list ends at record_ply, and its last move is highlighted. */
void move_list_draw(uint8_t row, uint8_t rows);

#endif
