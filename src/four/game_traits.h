/* The shape of Quoridor for four, as shell/game.h asks for it. */
#ifndef GAME_TRAITS_H
#define GAME_TRAITS_H

#include <stdint.h>

typedef uint8_t GameMove;
#define GAME_FIRST_NON_MOVE 240
#define GAME_NO_MOVE        255
#define GAME_PASS           209

#define GAME_SIDES              4
#define GAME_MAX_PLIES          512
#define GAME_POSITION_TEXT_SIZE 74
#define GAME_MOVE_TEXT_SIZE     5

#define GAME_PROGRESS_FILE "four.you"

#endif
