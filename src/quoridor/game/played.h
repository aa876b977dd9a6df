/* The game in the shell's record, as the rules and the engine take it. */
#ifndef QUORIDOR_GAME_PLAYED_H
#define QUORIDOR_GAME_PLAYED_H

#include "quoridor/rules/repetition.h"

/* Set its count to record_ply before use. */
extern PlayedGame played;

#endif
