/* The engine's scale, and what it shows of a search. Public, as a part of engine.h. */
#ifndef QUORIDOR_ENGINE_STATUS_H
#define QUORIDOR_ENGINE_STATUS_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

/* A score is one byte, for the player to move. ENGINE_SCORE_FOR_OPPONENT turns it round. */
#define SCORE_EVEN                       128
#define SCORE_PER_STEP                   8 /* roughly, in the middle game */
#define SCORE_WON                        232 /* this or more: the search sees a win, the sooner the higher */
#define SCORE_LOST                       24 /* this or less: it sees a loss */
#define ENGINE_SCORE_FOR_OPPONENT(score) ((uint8_t)(0 - (score)))

/* The chance of winning that a score stands for, in per cent. Only a lost or a won one gives 0 or
 * 100. */
uint8_t engine_chance(uint8_t score);

typedef struct {
    Move best;        /* so far; always legal */
    uint8_t score;    /* of that move */
    uint8_t depth;    /* in plies; 0 for a forced move or one from the book */
    uint8_t progress; /* 0-255: the share of the most work that the level may do */
    uint16_t nodes;   /* moves made on the board, modulo 65,536 */
} EngineStatus;

/* Kept up to date during a search, and final after it. */
extern EngineStatus engine_status;

/* The program supplies this. It is called about ten times a second of C64 time, and returns true to
 * end the search at once with the best move so far. `position` is in mid-search: it must not be
 * read or changed, nor any rule called. */
bool engine_interrupted(void);

#endif
