#include "shogi/solver/futile.h"

#include <string.h>

#include "shogi/rules/attacks.h"
#include "shogi/rules/legality.h"

static Move *end;

static void add_if_check(Move move) {
    uint8_t taken;

    *end = move;
    taken = make_move(move);
    if (is_in_check()) {
        ++end;
    }
    unmake_move(move, taken);
}

Move *list_checks_onto(Move *list, uint8_t square) {
    static uint8_t origins[MAX_ATTACKERS];
    uint8_t count, from, piece;
    Move move;

    end = list;
    count = find_attackers(square, SENTE);
    memcpy(origins, attacker_squares, sizeof origins);
    while (count) {
        --count;
        from = origins[count];
        move = MOVE(from, square);
        piece = position.cells[from];
        if (!is_safe(from, square)) {
            continue;
        }
        if ((rank_bits[from] | rank_bits[square]) & promotion_bits[piece]) {
            add_if_check(move | PROMOTES);
        }
        if (!(rank_bits[square] & dead_end_bits[piece])) {
            add_if_check(move);
        }
    }
    return end;
}

void hand_over(uint8_t piece) {
    uint8_t held;

    held = piece;
    --position.in_hand[held];
    held = OTHER(held);
    ++position.in_hand[held];
}

bool can_only_interpose(void) {
    if (king_can_flee()) {
        return false;
    }
    return find_attackers(position.own_king, OTHER(position.mover)) != 1 ||
           !can_arrive(attacker_squares[0]);
}
