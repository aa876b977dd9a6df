#include "shogi/turning.h"

#include <string.h>

#include "shogi/rules/legality.h"
#include "shogi/rules/set_up.h"

static uint8_t turned_square(uint8_t square) {
    return (uint8_t)(FIRST_SQUARE + LAST_SQUARE - square);
}

bool turn_for_attacker(void) {
    const Position before = position;

    if (position.mover == SENTE || is_in_check()) {
        return false;
    }
    for (uint8_t square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        uint8_t piece = before.cells[turned_square(square)];

        position.cells[square] = KIND_OF(piece) ? OTHER(piece) : piece;
    }
    memcpy(position.in_hand + SENTE, before.in_hand + GOTE, GOLD + 1);
    memcpy(position.in_hand + GOTE, before.in_hand + SENTE, GOLD + 1);
    position.mover = SENTE;
    position_settle();
    return true;
}

Move turned_move(Move move) {
    uint8_t from = MOVE_FROM(move);

    return MOVE(IS_HAND(from) ? from : turned_square(from),
                turned_square(MOVE_TO(move)) | (move & PROMOTES));
}
