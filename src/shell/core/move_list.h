/* The latest moves, in the side panel. */
#ifndef SHELL_CORE_MOVE_LIST_H
#define SHELL_CORE_MOVE_LIST_H

#include <stdint.h>

/* Covers `rows` rows of the panel, from `row` down, two moves to a line and a number to a round.
 * The list ends at record_ply, and its last move is highlighted. */
void move_list_draw(uint8_t row, uint8_t rows);

/* The side that moves at a ply of the record. */
uint8_t move_list_side(uint16_t at);

/* The number that the list gives to the last of so many plies, which must be one or more. */
#define MOVE_LIST_NUMBER(plies)                                                                    \
    ((uint16_t)(((plies) + move_list_side(0) + (GAME_SIDES - 1U)) / GAME_SIDES))

/* With GAME_HAS_COACH: while this is set, it gives a mark of at most two characters for each move.
 */
extern const char *(*move_list_mark)(uint16_t ply);

#endif
