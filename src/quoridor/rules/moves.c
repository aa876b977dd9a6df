#include "quoridor/rules/moves.h"

#include "quoridor/rules/position.h"

static Move judged;

/* Says why a square that is not among the pawn's moves is not. */
static Verdict refuse_square(void) {
    uint8_t own = position.pawn[position.mover];
    uint8_t other = position.pawn[OPPONENT(position.mover)];
    uint8_t direction;
    uint8_t next;
    uint8_t files;
    uint8_t ranks;

    if (judged == own || judged == other) {
        return REFUSED_OCCUPIED;
    }
    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        next = (uint8_t)(own + direction_step[direction]);
        /* A step east or west off the board comes out in another rank. */
        if (next >= SQUARE_COUNT || ((direction & 1) && move_rank[next] != move_rank[own])) {
            continue;
        }
        if (next == judged) {
            return REFUSED_WALL_IN_THE_WAY;
        }
        files = (uint8_t)(move_file[judged] - move_file[other] + 1);
        ranks = (uint8_t)(move_rank[judged] - move_rank[other] + 1);
        /* Beside the other pawn, and so a jump, which only a wall stops: but while the straight
         * jump is open, a diagonal one is just too far. */
        if (next == other && files < 3 && ranks < 3 && ((files ^ ranks) & 1) &&
            ((position.closed[own] | position.closed[other]) & bit_at[direction])) {
            return REFUSED_WALL_IN_THE_WAY;
        }
    }
    return REFUSED_TOO_FAR;
}

Verdict judge_move(Move move) {
    Verdict verdict;
    uint8_t i;

    judged = move;
    if (winner() != NOBODY) {
        return REFUSED_GAME_OVER;
    }
    if (judged >= MOVE_COUNT) {
        return REFUSED_OFF_BOARD;
    }
    if (!IS_WALL(judged)) {
        for (i = find_pawn_moves(); i != 0;) {
            --i;
            if (pawn_moves[i] == judged) {
                return MOVE_LEGAL;
            }
        }
        return refuse_square();
    }
    if (position.walls_left[position.mover] == 0) {
        return REFUSED_NO_WALLS_LEFT;
    }
    verdict = wall_fit(judged);
    if (verdict != MOVE_LEGAL) {
        return verdict;
    }
    return wall_seal(judged);
}
