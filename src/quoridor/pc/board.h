/* What Quoridor gives the PC alike for two players and for four. */
#ifndef QUORIDOR_PC_BOARD_H
#define QUORIDOR_PC_BOARD_H

#include "pc_game.h"

const char *position_string(void);

/* Tells a position string from a line of moves. */
bool is_position_string(const char *line);

#endif
