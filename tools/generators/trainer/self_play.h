/* The engine's games against itself, with chance moves that show it what good play avoids. */
#ifndef TRAINER_SELF_PLAY_H
#define TRAINER_SELF_PLAY_H

#include "trainer/games.h"

/* Sets `position` to the game's start. */
void start_game(const Game *game);

void play_itself(Game *game, uint64_t *random);

/* A pawn move or a wall, with equal odds while the mover has walls. */
Move chance_move(uint64_t *random);

#endif
