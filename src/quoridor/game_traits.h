/* The shape of Quoridor, as shell/game.h asks for it. */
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

#define GAME_NUMBERED_LEVELS 7
#define GAME_HAS_FACES
#define GAME_HAS_GUIDE
#define GAME_KNOWS_CHANCES
#define GAME_HAS_COACH
#define GAME_HAS_HANDICAPS
#define GAME_CLOSES_TITLE
#ifndef HAS_POINTER /* which reads the position as it is polled, on a machine that has no wait */
#define GAME_THINKS_AHEAD
#endif
#define GAME_PROGRESS_FILE "corridor.you"

#endif
