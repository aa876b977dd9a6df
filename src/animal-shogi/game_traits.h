/* The shape of Animal Shogi, as shell/game.h asks for it. */
#ifndef GAME_TRAITS_H
#define GAME_TRAITS_H

#include <stdint.h>

typedef uint8_t GameMove;
#define GAME_FIRST_NON_MOVE 240
#define GAME_NO_MOVE        255

#define GAME_SIDES              2
#define GAME_MAX_PLIES          512
#define GAME_POSITION_TEXT_SIZE 64
#define GAME_MOVE_TEXT_SIZE     5

#define GAME_NUMBERED_LEVELS 3
#define GAME_FIRST_LEVEL     4
#define GAME_HAS_GUIDE
#define GAME_HAS_WARNINGS

#define GAME_PROGRESS_FILE "animal.you"

#endif
