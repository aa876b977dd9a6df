/* The C twin of move.s. */
#include "shogi/rules/move.h"

static void pass_turn(void) {
    uint8_t king;

    king = position.own_king;
    position.own_king = position.enemy_king;
    position.enemy_king = king;
    position.mover ^= BORDER;
}

uint8_t make_move(Move move) {
    uint8_t from, to, piece, taken, held;

    from = MOVE_FROM(move);
    to = MOVE_TO(move);
    taken = position.cells[to];
    if (IS_HAND(from)) {
        piece = position.mover | from;
        --position.in_hand[piece];
    } else {
        piece = position.cells[from];
        position.cells[from] = EMPTY;
    }
    if (taken) {
        held = position.mover | UNPROMOTED(taken);
        ++position.in_hand[held];
    }
    if (move & PROMOTES) {
        piece |= PROMOTED;
    }
    if (from == position.own_king) {
        position.own_king = to;
    }
    position.cells[to] = piece;
    pass_turn();
    return taken;
}

void unmake_move(Move move, uint8_t taken) {
    uint8_t from, to, piece, held;

    pass_turn();
    from = MOVE_FROM(move);
    to = MOVE_TO(move);
    piece = position.cells[to];
    position.cells[to] = taken;
    if (to == position.own_king) {
        position.own_king = from;
    }
    if (move & PROMOTES) {
        piece ^= PROMOTED;
    }
    if (taken) {
        held = position.mover | UNPROMOTED(taken);
        --position.in_hand[held];
    }
    if (IS_HAND(from)) {
        ++position.in_hand[piece];
    } else {
        position.cells[from] = piece;
    }
}
