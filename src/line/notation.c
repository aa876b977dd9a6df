#include "line/notation.h"

#include <stddef.h>
#include <string.h>

#include "small-game/ascii.h"

static const char owner_letters[] = "OX.";
static const char four_suffix[] = " 4";
static const char wrong_size[] = "the rows do not fit the board";

uint8_t square_from_text(const char *text) {
    uint8_t row, column;

    if (!text[0] || !text[1] || text[2 + strspn(text + 2, "0123456789")]) {
        return TEXT_MALFORMED;
    }
    row = (uint8_t)(ascii_upper(text[0]) - 'A');
    if (row >= position.variant.size) {
        return TEXT_BAD_ROW;
    }
    column = (uint8_t)(text[1] - '1');
    if (column >= position.variant.size || text[2]) {
        return TEXT_BAD_COLUMN;
    }
    return SQUARE(row, column);
}

const char *square_to_text(uint8_t square) {
    static char text[sizeof "B3"];

    text[0] = (char)('A' + ROW_OF(square));
    text[1] = (char)('1' + COLUMN_OF(square));
    return text;
}

const char *text_error_reason(uint8_t error) {
    static char bad_row[] = "no such row (A to ?)";
    static char bad_column[] = "no such column (1 to ?)";

    if (error == TEXT_BAD_ROW) {
        bad_row[sizeof bad_row - sizeof "?)"] = (char)('A' - 1 + position.variant.size);
        return bad_row;
    }
    if (error == TEXT_BAD_COLUMN) {
        bad_column[sizeof bad_column - sizeof "?)"] = (char)('0' + position.variant.size);
        return bad_column;
    }
    return "write a row and column, as B3";
}

const char *refusal_text(uint8_t verdict) {
    static const char *const reasons[] = {NULL, "the game is over", "off the board",
                                          "that square is taken"};

    return reasons[verdict];
}

void variant_to_text(const Variant *variant, char *text) {
    uint8_t row;

    for (row = 0; row != variant->size; ++row) {
        memset(text, owner_letters[NOBODY], variant->size);
        text += variant->size;
        *text = '/';
        ++text;
    }
    --text;
    *text = '\0';
    if (IS_FOUR_IN_A_ROW(*variant)) {
        memcpy(text, four_suffix, sizeof four_suffix);
    }
}

void position_to_text(char *text) {
    uint8_t square, owner;

    variant_to_text(&position.variant, text);
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        owner = position.owners[square];
        if (owner != OFF_BOARD) {
            if (*text == '/') {
                ++text;
            }
            *text = owner_letters[owner];
            ++text;
        }
    }
}

/* The first row gives the size, and what follows the last gives the goal. */
static const char *reset_to_fit(const char *text) {
    static char bad_size[] = "a board is 3 to ? squares wide";
    size_t size, length;

    length = strcspn(text, " ");
    size = strcspn(text, "/ ");
    if (size < SMALLEST_SIZE || size > LINE_SIZE) {
        bad_size[sizeof "a board is 3 to"] = '0' + LINE_SIZE;
        return bad_size;
    }
    if (length + 1 != size * (size + 1)) {
        return wrong_size;
    }
    if (!text[length]) {
        position_reset((uint8_t)size, (uint8_t)size);
    } else if (size == FOUR_SIZE && strcmp(text + length, four_suffix) == 0) {
        position_reset(FOUR_SIZE, FOUR);
    } else {
        return "only 4 may follow, on 6 x 6";
    }
    return NULL;
}

const char *position_from_text(const char *text) {
    uint8_t square, lead;
    const char *letter;
    const char *reason;

    reason = reset_to_fit(text);
    if (reason) {
        return reason;
    }
    lead = 0;
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        if (position.owners[square] == OFF_BOARD) {
            continue;
        }
        if (square && !COLUMN_OF(square)) {
            if (*text != '/') {
                return wrong_size;
            }
            ++text;
        }
        letter = strchr(owner_letters, ascii_upper(*text));
        ++text;
        if (!letter) {
            return "a square is O, X or a dot";
        }
        position.mover = (uint8_t)(letter - owner_letters);
        if (position.mover == NOUGHT) {
            ++lead;
        } else if (position.mover == CROSS) {
            --lead;
        }
        if (position.mover != NOBODY) {
            make_move(square);
        }
    }
    if (lead > 1) {
        return "O starts, and turns alternate";
    }
    position.mover = lead;
    if (find_line(tally_lacking(position.mover, 0)) != NO_LINE) {
        return "a move follows the win";
    }
    return NULL;
}
