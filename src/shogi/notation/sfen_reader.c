#include "shogi/notation/sfen.h"

#include <stddef.h>

#include "shogi/notation/usi.h"
#include "shogi/rules/set_up.h"

static const char *next;

static bool is_digit_next(void) {
    return *next >= '0' && *next <= '9';
}

static void skip_spaces(void) {
    while (*next == ' ') {
        ++next;
    }
}

/* EMPTY if the next character is no piece's letter. */
static uint8_t take_piece(void) {
    uint8_t piece;

    piece = kind_from_letter(*next);
    if (piece) {
        piece |= *next & LOWER_CASE ? GOTE : SENTE;
        ++next;
    }
    return piece;
}

static const char *read_rank(uint8_t rank) {
    uint8_t files_left, run, piece, square;
    bool is_promoted;

    for (files_left = BOARD_SIZE; files_left; files_left -= run) {
        run = 1;
        if (is_digit_next()) {
            run = (uint8_t)(*next - '0');
            ++next;
            if (!run || run > files_left) {
                return "a rank must have nine squares";
            }
            continue;
        }
        if (*next == '/' || *next == ' ' || !*next) {
            return "a rank must have nine squares";
        }
        is_promoted = *next == '+';
        next += is_promoted;
        piece = take_piece();
        if (!piece || (is_promoted && KIND_OF(piece) >= GOLD)) {
            return "no such piece";
        }
        if (is_promoted) {
            piece |= PROMOTED;
        }
        square = SQUARE(files_left, rank);
        position.cells[square] = piece;
    }
    if (*next != '/' && *next != ' ' && *next) {
        return "a rank must have nine squares";
    }
    if ((*next == '/') == (rank == BOARD_SIZE)) {
        return "a board must have nine ranks";
    }
    next += *next == '/';
    return NULL;
}

static const char *read_hands(void) {
    uint8_t count, piece;

    if (*next == '-') {
        ++next;
        return NULL;
    }
    do {
        count = !is_digit_next();
        for (; is_digit_next() && count <= set_counts[PAWN]; ++next) {
            count = (uint8_t)(count * 10 + (*next - '0'));
        }
        piece = take_piece();
        if (!UNPROMOTED(piece) && count <= set_counts[PAWN]) {
            return "the hands must be pieces or -";
        }
        count += position.in_hand[piece];
        if (count > set_counts[PAWN]) {
            return TOO_MANY_PIECES;
        }
        position.in_hand[piece] = count;
    } while (*next && *next != ' ');
    return NULL;
}

const char *position_from_sfen(const char *text) {
    const char *reason;
    uint8_t rank;

    position_clear();
    next = text;
    skip_spaces();
    for (rank = 1; rank <= BOARD_SIZE; ++rank) {
        reason = read_rank(rank);
        if (reason) {
            return reason;
        }
    }
    skip_spaces();
    if ((*next != 'b' && *next != 'w') || next[1] != ' ') {
        return "needs b or w, then the hands";
    }
    position.mover = *next == 'b' ? SENTE : GOTE;
    ++next;
    skip_spaces();
    reason = read_hands();
    if (reason) {
        return reason;
    }
    skip_spaces();
    while (is_digit_next()) {
        ++next;
    }
    skip_spaces();
    if (*next) {
        return "text after the move number";
    }
    return position_settle();
}
