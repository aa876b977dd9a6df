/* Whether a move is legal, and if not, why. */
#ifndef SHOGI_RULES_LEGALITY_H
#define SHOGI_RULES_LEGALITY_H

#include "shogi/rules/move.h"

enum {
    MOVE_LEGAL,
    REFUSED_NO_PIECE,
    REFUSED_NOT_YOURS,
    REFUSED_OWN_PIECE,
    REFUSED_CANNOT_REACH,
    REFUSED_NOT_IN_HAND,
    REFUSED_OCCUPIED,
    REFUSED_NEVER_PROMOTES,
    REFUSED_OUTSIDE_ZONE,
    REFUSED_DEAD_END,
    REFUSED_TWO_PAWNS,
    REFUSED_PAWN_DROP_MATE,
    REFUSED_KING_IN_CHECK,
    REFUSED_NOT_CHECK /* a rule of problems, not of shogi */
};

/* By the rules of shogi. The move must name squares of the board, or a kind that can be held. */
uint8_t judge_move(Move move);

/* The same, and SENTE must give check. */
uint8_t judge_problem_move(Move move);

bool is_in_check(void);

/* The parts of judge_move, for the lists of moves. */

/* True unless the mover's king would be in check afterwards. `from` may be a kind in hand. */
bool is_safe(uint8_t from, uint8_t to);

/* For a kind that the mover holds and an empty square: all but the safety of the mover's king. */
uint8_t judge_drop(uint8_t kind, uint8_t to);

/* True if a piece other than the mover's king can legally go to the square. */
bool can_arrive(uint8_t square);

#endif
