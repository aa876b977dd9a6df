/* A composed problem, and what makes one sound and good. */
#ifndef SHOGI_COMPOSER_WORK_H
#define SHOGI_COMPOSER_WORK_H

#include "shogi/rules/move.h"

#define LONGEST_WORK 7
#define WORK_CHECKS  ((LONGEST_WORK + 1) / 2)

typedef struct {
    Position start;
    unsigned length; /* 0 for none */
    Move line[LONGEST_WORK];
    unsigned flaws;
    bool is_sound;
    unsigned offspring;

    uint8_t checkers[WORK_CHECKS]; /* the kind that the attacker moves each time */
    unsigned pieces;               /* on the board */
    unsigned tries;                /* the attacker's checks, added up along the line */
    unsigned sacrifices;
    unsigned signature; /* the same for works that play the same pieces in the same way */
    int merit;
} Work;

/* Makes a work of the current position, if it is legal and has a mate within `limit` plies. Its
 * merit assumes that it is sound. To save time, `key` must mate in just that many, unless it is
 * NO_MOVE. */
bool work_sketch(Work *work, unsigned limit, Move key);

/* Tests a sketch, takes its idle pieces away and sets its true merit. False if a second first move
 * mates as soon. */
bool work_finish(Work *work, int least_merit);

#endif
