#include "shogi/notation/usi.h"

#include <string.h>

const char kind_letters[KING + 2] = " PLNSBRGK";

static const char *const refusals[] = {NULL,
                                       "no piece is there",
                                       "not your piece",
                                       "your own piece is there",
                                       "that piece cannot go there",
                                       "no such piece in hand",
                                       "drop on an empty square",
                                       "that piece cannot promote",
                                       "no promotion outside the zone",
                                       "that piece could never move",
                                       "two pawns on a file",
                                       "a pawn drop may not mate",
                                       "own king would be in check",
                                       "not a check"};

uint8_t kind_from_letter(char letter) {
    uint8_t kind;

    letter &= ~LOWER_CASE;
    for (kind = KING; kind && kind_letters[kind] != letter; --kind) {
    }
    return kind;
}

static uint8_t square_from_text(const char *text) {
    uint8_t file, rank;

    file = (uint8_t)(text[0] - '1');
    rank = (uint8_t)(text[1] - '1');
    if (rank >= BOARD_SIZE) {
        rank = (uint8_t)((text[1] | LOWER_CASE) - 'a');
    }
    if (file >= BOARD_SIZE || rank >= BOARD_SIZE) {
        return NO_SQUARE;
    }
    return SQUARE(file + 1, rank + 1);
}

Move move_from_text(const char *text) {
    uint8_t from, to;

    if (strlen(text) < 4) {
        return NO_MOVE;
    }
    to = square_from_text(text + 2);
    if (text[0] == '*' || text[1] == '*') {
        from = kind_from_letter(text[text[0] == '*']);
    } else {
        from = square_from_text(text);
    }
    if (!from || from == KING || !to) {
        return NO_MOVE;
    }
    text += 4;
    if (*text == '+' && !IS_HAND(from)) {
        to |= PROMOTES;
        ++text;
    }
    if (*text) {
        return NO_MOVE;
    }
    return MOVE(from, to);
}

static void square_to_text(char *text, uint8_t square) {
    char file, rank;

    file = (char)('0' + FILE_OF(square));
    rank = (char)('a' - 1 + RANK_OF(square));
    text[0] = file;
    text[1] = rank;
}

const char *move_to_text(Move move) {
    static char text[MOVE_TEXT_SIZE];
    uint8_t from;

    from = MOVE_FROM(move);
    if (IS_HAND(from)) {
        text[0] = kind_letters[from];
        text[1] = '*';
    } else {
        square_to_text(text, from);
    }
    square_to_text(text + 2, MOVE_TO(move));
    text[4] = '\0';
    if (move & PROMOTES) {
        text[4] = '+';
    }
    return text;
}

const char *refusal_text(uint8_t verdict) {
    return refusals[verdict];
}
