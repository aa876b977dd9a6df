/* Judges the game in `record` from its end backwards, so that what is found later informs what came
 * before, and each position has one score. It draws nothing. */
#ifndef QUORIDOR_STUDY_REVIEW_H
#define QUORIDOR_STUDY_REVIEW_H

#include "quoridor/rules/board.h"
#include "shell/core/record.h"

/* What a move must cost, in points of the mover's chance. */
#define MISTAKE_COST 8
#define BLUNDER_COST 30

/* The positions from this ply on are judged. The review is complete at 0. */
extern uint16_t review_ply;

/* By ply: the score for the side to move, and a move clearly better than the game's, or NO_MOVE. */
extern uint8_t review_scores[RECORD_MAX_PLIES + 1];
extern Move review_betters[RECORD_MAX_PLIES + 1];

/* Every search is at `level`; or, with REVIEW_IN_A_MINUTE, as deep as a C64 has time for. */
#define REVIEW_IN_A_MINUTE 0
void review_begin(uint8_t level);

/* Judges one more position, unless a key abandons the search. It moves record_ply. */
void review_step(void);

/* The mover's score after a legal move, from a search of the position that it leads to. */
uint8_t review_weigh(Move move);

/* For a judged ply: the mover's score after the game's move. */
uint8_t review_played_score(uint16_t ply);

/* The points of chance that the move at any ply is known to have cost. */
uint8_t review_cost(uint16_t ply);

/* 0, 1 for a mistake or 2 for a blunder; and that many question marks. */
uint8_t review_gravity(uint16_t ply);
const char *review_mark(uint16_t ply);

/* A side's chance at a judged ply. */
uint8_t review_chance(uint8_t side, uint16_t ply);

#endif
