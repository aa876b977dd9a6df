/* Weighs one move of `position` against all the others, by the engine's search. It proves nothing,
 * but it can be done with any number of walls in hand. `position` is left as it was. */
#ifndef PUZZLES_JUDGEMENT_H
#define PUZZLES_JUDGEMENT_H

#include "quoridor/rules/rules.h"

typedef struct {
    uint8_t score; /* of the move, as in engine.h */
    Move rival;    /* the best of the others, or NO_MOVE */
    int lead;      /* of the move over its rival, in the same units */
} Judgement;

/* Every other move gets a short search; the move and the best few of those get the top level's. */
Judgement judge_key(Move key);

/* The engine's score for one legal move. */
uint8_t score_at_level(uint8_t level, Move move);

#endif
