/* The shape of shogi's mate problems, as shell/game.h asks for it. */
#ifndef GAME_TRAITS_H
#define GAME_TRAITS_H

#include <stdint.h>

typedef uint16_t GameMove;
#define GAME_FIRST_NON_MOVE 0xFF00U
#define GAME_NO_MOVE        0xFFFFU

#define GAME_SIDES              2
#define GAME_MAX_PLIES          640
#define GAME_POSITION_TEXT_SIZE 140
#define GAME_MOVE_TEXT_SIZE     6
#define PUZZLE_MAX_PLIES        33

#define GAME_IS_PUZZLES_ONLY
#define GAME_PROGRESS_FILE "shogi.you"

#endif
