#include "shogi/rules/legality.h"

#include "shogi/rules/attacks.h"

bool is_in_check(void) {
    return position.own_king && is_attacked(position.own_king);
}

bool is_safe(uint8_t from, uint8_t to) {
    uint8_t origin, target, king, piece, taken;

    king = position.own_king;
    if (!king) {
        return true;
    }
    origin = from;
    target = to;
    if (origin == king) {
        king = target;
    }
    /* A drop moves a cell of border, which blocks as well as any piece. */
    piece = position.cells[origin];
    taken = position.cells[target];
    position.cells[origin] = EMPTY;
    position.cells[target] = piece;
    king = is_attacked(king);
    position.cells[origin] = piece;
    position.cells[target] = taken;
    return !king;
}

bool can_arrive(uint8_t square) {
    uint8_t count, from;

    count = find_attackers(square, position.mover);
    while (count) {
        --count;
        from = attacker_squares[count];
        if (from != position.own_king && is_safe(from, square)) {
            return true;
        }
    }
    return false;
}

static bool file_has(uint8_t piece, uint8_t square) {
    uint8_t at, wanted;

    wanted = piece;
    for (at = square; position.cells[at] != BORDER; ++at) {
        if (position.cells[at] == wanted) {
            return true;
        }
    }
    for (at = square; position.cells[at] != BORDER; --at) {
        if (position.cells[at] == wanted) {
            return true;
        }
    }
    return false;
}

uint8_t judge_drop(uint8_t kind, uint8_t to) {
    uint8_t piece, square, step;
    Move move;
    bool has_answer;

    square = to;
    piece = position.mover | kind;
    if (rank_bits[square] & dead_end_bits[piece]) {
        return REFUSED_DEAD_END;
    }
    if (kind != PAWN) {
        return MOVE_LEGAL;
    }
    if (file_has(piece, square)) {
        return REFUSED_TWO_PAWNS;
    }
    step = first_step[piece];
    if ((uint8_t)(square + offsets[step]) != position.enemy_king) {
        return MOVE_LEGAL;
    }
    /* Nothing can come between a pawn and the king. */
    move = MOVE(PAWN, square);
    make_move(move);
    has_answer = king_can_flee() || can_arrive(square);
    unmake_move(move, EMPTY);
    return has_answer ? MOVE_LEGAL : REFUSED_PAWN_DROP_MATE;
}

static bool can_reach(uint8_t from, uint8_t to) {
    uint8_t count;

    count = find_attackers(to, position.mover);
    while (count) {
        --count;
        if (attacker_squares[count] == from) {
            return true;
        }
    }
    return false;
}

static uint8_t judge_step(uint8_t from, uint8_t to, bool promotes) {
    uint8_t piece;

    piece = position.cells[from];
    if (!piece) {
        return REFUSED_NO_PIECE;
    }
    if (!(piece & position.mover)) {
        return REFUSED_NOT_YOURS;
    }
    if (!can_reach(from, to)) {
        return REFUSED_CANNOT_REACH;
    }
    if (position.cells[to] & position.mover) {
        return REFUSED_OWN_PIECE;
    }
    if (!promotes) {
        return rank_bits[to] & dead_end_bits[piece] ? REFUSED_DEAD_END : MOVE_LEGAL;
    }
    if (!promotion_bits[piece]) {
        return REFUSED_NEVER_PROMOTES;
    }
    return (rank_bits[from] | rank_bits[to]) & promotion_bits[piece] ? MOVE_LEGAL
                                                                     : REFUSED_OUTSIDE_ZONE;
}

uint8_t judge_move(Move move) {
    uint8_t from, to, verdict;
    bool promotes;

    from = MOVE_FROM(move);
    to = MOVE_TO(move);
    promotes = (move & PROMOTES) != 0;
    if (!IS_HAND(from)) {
        verdict = judge_step(from, to, promotes);
    } else if (!position.in_hand[position.mover | from]) {
        verdict = REFUSED_NOT_IN_HAND;
    } else if (position.cells[to]) {
        verdict = REFUSED_OCCUPIED;
    } else if (promotes) {
        verdict = REFUSED_NEVER_PROMOTES;
    } else {
        verdict = judge_drop(from, to);
    }
    if (verdict == MOVE_LEGAL && !is_safe(from, to)) {
        verdict = REFUSED_KING_IN_CHECK;
    }
    return verdict;
}

uint8_t judge_problem_move(Move move) {
    uint8_t verdict, taken;

    verdict = judge_move(move);
    if (verdict == MOVE_LEGAL && position.mover == SENTE) {
        taken = make_move(move);
        if (!is_in_check()) {
            verdict = REFUSED_NOT_CHECK;
        }
        unmake_move(move, taken);
    }
    return verdict;
}
