/* Judges a move by playing on from it, with every player moving at a glance. Each of these leaves
 * `position` and the survey as they were. */
#ifndef FOUR_ENGINE_PLAYOUT_H
#define FOUR_ENGINE_PLAYOUT_H

#include <stdbool.h>

#include "four/engine/outlook.h"

#define RACE_ROUNDS  8
#define FIGHT_ROUNDS 3

/* A win. A lead counts for less the greater it is, and never reaches this. */
#define PLAYOUT_WIN (4 * STEP)

/* How everyone chooses in a fight. */
extern const Taste fighting_taste;

/* The mover's lead after eight rounds in which nobody places a wall. Races 0 and 1 differ in the
 * steps that are taken where two are as good. */
int16_t play_out_race(Move move, uint8_t race);

/* Its lead after each of three rounds in which anybody may, added up. */
int16_t play_out_fight(Move move);

/* engine.c supplies this. Once it returns true, a playout's result means nothing. */
bool playout_interrupted(void);

#endif
