#include "four/notation/turn_text.h"

#include "quoridor/rules/board.h"

static const char pass[] = "pass";

uint8_t turn_from_text(const char *text) {
    uint8_t i;

    for (i = 0; pass[i]; ++i) {
        if ((text[i] | ('a' - 'A')) != pass[i]) {
            return move_from_text(text);
        }
    }
    if (text[i]) {
        return TEXT_NOT_A_MOVE;
    }
    return PASS;
}

const char *turn_to_text(uint8_t move) {
    if (IS_PASS(move)) {
        return pass;
    }
    return move_to_text(move);
}
