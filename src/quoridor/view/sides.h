/* How the players look: what differs between the games for two and for four. */
#ifndef QUORIDOR_VIEW_SIDES_H
#define QUORIDOR_VIEW_SIDES_H

#include "quoridor/rules/board.h"

/* The sprites from SLOT_PAWNS to SLOT_LAST_MOVE, but not that one, are the pawns'. */
#define SLOT_PAWNS 1

/* The colour of each side's cells, and that of its pawn's lit side and its cursor. */
extern const uint8_t side_colours[PAWN_COUNT];
extern const uint8_t pawn_colours[PAWN_COUNT];

/* The look (square_tiles.h) of a square on each side's route. */
extern const uint8_t route_looks[PAWN_COUNT];

/* Which way round the board is (spot.h), by the options and by who is playing. */
uint8_t sides_orientation(void);

/* Gives the goal squares their looks. */
void sides_mark_goals(uint8_t *looks);

/* Shows a pawn at a place on the screen; see screen_move_sprite. */
void sides_show_pawn(uint8_t side, uint8_t x, uint8_t y, uint8_t motion);

#endif
