/* Plays moves on `position` while keeping its walls as bits, and knows every square's distance from
 * each goal. */
#ifndef PUZZLES_SURVEY_H
#define PUZZLES_SURVEY_H

#include "quoridor/rules/rules.h"

typedef struct {
    uint64_t bits[2]; /* the vertical walls, then the horizontal */
} WallSet;

extern WallSet survey_walls;

/* Call it after `position` was changed by any means but the two functions below. */
void survey_begin(void);

uint8_t survey_make(Move move);
void survey_unmake(Move move, uint8_t from);

/* As shortest_distance, but remembered for each set of walls. */
uint8_t survey_distance(uint8_t player);

/* Writes every legal move, and returns their count. Those that leave the mover furthest ahead in
 * the race come first. */
unsigned survey_moves(Move *moves);

/* The pawn move that gets nearest the goal, or NO_MOVE. */
Move survey_best_step(void);

/* Spreads the walls and any further bits over all 64. */
uint64_t survey_hash(uint64_t more);

#endif
