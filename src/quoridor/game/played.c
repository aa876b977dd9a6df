/* The rules of this board, for two players or four, in the form that the shell asks for. */
#include "quoridor/game/played.h"

#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/notation/refusal_text.h"
#include "quoridor/rules/rules.h"
#include "shell/core/record.h"

static Position start;
PlayedGame played = {&start, record.moves, 0};

const char *game_set_start(const char *text) {
    const char *reason;

    reason = NULL;
    if (*text) {
        reason = position_from_text(text);
    } else {
        position_reset();
    }
    memcpy(&start, &position, sizeof start);
    return reason;
}

void game_rewind(void) {
    memcpy(&position, &start, sizeof position);
}

uint8_t game_mover(void) {
    return position.mover;
}

uint8_t game_outcome(void) {
    uint8_t side;

    side = winner();
    if (side == NOBODY) {
        return OUTCOME_NONE;
    }
    return side;
}

const char *game_refusal(uint8_t move) {
    if (IS_TEXT_ERROR(move)) {
        return text_error_reason(move);
    }
    move = judge_move(move);
    if (move == MOVE_LEGAL) {
        return NULL;
    }
    return refusal_text(move);
}

void game_make(uint8_t move) {
    make_move(move);
}
