/* A toy that is as unlike Quoridor as the shell allows: four sides, wide moves, long positions. */
#ifndef GAME_TRAITS_H
#define GAME_TRAITS_H

#include <stdint.h>

typedef uint16_t GameMove;
#define GAME_FIRST_NON_MOVE 0xFF00U
#define GAME_NO_MOVE        0xFFFFU
#define GAME_PASS           0

#define GAME_SIDES              4
#define GAME_MAX_PLIES          400
#define GAME_POSITION_TEXT_SIZE 140
#define GAME_MOVE_TEXT_SIZE     6

#define GAME_PROGRESS_FILE "toy.you"

#endif
