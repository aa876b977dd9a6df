#include "shogi/rules/set_up.h"

#include <string.h>

#include "shogi/rules/attacks.h"

const uint8_t hand_order[GOLD] = {ROOK, BISHOP, GOLD, SILVER, KNIGHT, LANCE, PAWN};

/* By unpromoted kind. */
static uint8_t counts[GOLD + 1];

/* Those on the board and in SENTE's hand. */
static void count_pieces(void) {
    uint8_t square, kind;

    memcpy(counts, position.in_hand + SENTE, sizeof counts);
    for (square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        kind = UNPROMOTED(position.cells[square]);
        ++counts[kind];
    }
}

static const char *settle_board(void) {
    uint8_t square, piece;
    uint8_t *king;

    position.own_king = position.enemy_king = NO_SQUARE;
    for (square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        piece = position.cells[square];
        if (rank_bits[square] & dead_end_bits[piece]) {
            return "a piece could never move";
        }
        if (KIND_OF(piece) == KING) {
            king = piece & position.mover ? &position.own_king : &position.enemy_king;
            if (*king) {
                return "a side has two kings";
            }
            *king = square;
        }
    }
    return NULL;
}

const char *position_settle(void) {
    const char *reason;
    uint8_t kind;

    reason = settle_board();
    if (reason) {
        return reason;
    }
    count_pieces();
    for (kind = PAWN; kind != KING; ++kind) {
        if (counts[kind] + position.in_hand[GOTE + kind] > set_counts[kind]) {
            return TOO_MANY_PIECES;
        }
    }
    if (position.enemy_king && find_attackers(position.enemy_king, position.mover)) {
        return "the king is already in check";
    }
    return NULL;
}

const char *problem_fault(void) {
    if (position.mover != SENTE) {
        return "the attacker must be to move";
    }
    if (!position.enemy_king) {
        return "the defender has no king";
    }
    return NULL;
}

bool has_two_pawns_on_a_file(void) {
    uint8_t square, piece, sides;

    sides = 0;
    for (square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        piece = position.cells[square];
        if (piece == BORDER) {
            sides = 0;
        } else if (KIND_OF(piece) == PAWN) {
            if (sides & piece) {
                return true;
            }
            sides |= piece & BORDER;
        }
    }
    return false;
}

void give_defender_the_rest(void) {
    uint8_t kind, rest;

    count_pieces();
    for (kind = PAWN; kind != KING; ++kind) {
        rest = 0;
        if (counts[kind] < set_counts[kind]) {
            rest = set_counts[kind] - counts[kind];
        }
        position.in_hand[GOTE + kind] = rest;
    }
}
