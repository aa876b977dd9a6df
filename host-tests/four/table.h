/* A table of four computers, the same natively and on the 6502. */
#ifndef FOUR_TABLE_H
#define FOUR_TABLE_H

#include "four/engine/engine.h"

/* In place of a level: always a pawn move that leaves the least to go, by lot among equals. It
 * places a wall only when it must. */
#define WALKER 0

/* As many as the shell records. */
#define MOST_PLIES 512

extern PlayedGame table_game;

/* Searches count their reports, and one that makes this report is interrupted. */
extern uint32_t table_reports, table_last_report;

/* Starts a game from `position`. */
void table_open(void);

Move table_choose(uint8_t level, uint16_t seed);
void table_play(Move move);

#endif
