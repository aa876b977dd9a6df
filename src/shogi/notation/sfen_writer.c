#include "shogi/notation/sfen.h"

#include "shogi/notation/usi.h"
#include "shogi/rules/set_up.h"

static char written[SFEN_SIZE];
static uint8_t length;

static void put(char character) {
    written[length] = character;
    ++length;
}

static void put_piece(uint8_t piece) {
    uint8_t kind;

    kind = KIND_OF(piece);
    if (kind > KING) {
        put('+');
        kind -= PROMOTED;
    }
    kind = (uint8_t)kind_letters[kind];
    if (piece & GOTE) {
        kind |= LOWER_CASE;
    }
    put((char)kind);
}

static void put_rank(uint8_t rank) {
    uint8_t square, piece;
    char run;

    run = '0';
    for (square = SQUARE(BOARD_SIZE, rank);; square -= FILE_STEP) {
        piece = position.cells[square];
        if (!piece) {
            ++run;
            continue;
        }
        if (run != '0') {
            put(run);
        }
        if (piece == BORDER) {
            return;
        }
        run = '0';
        put_piece(piece);
    }
}

static void put_hand(uint8_t side) {
    uint8_t place, piece, count;

    for (place = 0; place != GOLD; ++place) {
        piece = side | hand_order[place];
        count = position.in_hand[piece];
        if (count >= 10) {
            put('1');
        }
        if (count >= 2) {
            put((char)('0' + count % 10));
        }
        if (count) {
            put_piece(piece);
        }
    }
}

const char *position_to_sfen(void) {
    uint8_t rank, hands;

    length = 0;
    for (rank = 1; rank <= BOARD_SIZE; ++rank) {
        put_rank(rank);
        put(rank == BOARD_SIZE ? ' ' : '/');
    }
    put(position.mover == SENTE ? 'b' : 'w');
    put(' ');
    hands = length;
    put_hand(SENTE);
    put_hand(GOTE);
    if (length == hands) {
        put('-');
    }
    put(' ');
    put('1');
    put('\0');
    return written;
}
