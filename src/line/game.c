/* Line's rules, notation and opponent, in the form that the shell asks for. */
#include "shell/game.h"

#include <string.h>

#include "line/engine.h"
#include "line/notation.h"
#include "shell/core/thinking.h"
#include "small-game/small_game.h"

const char game_name[] = "Line";
const char *const game_side_names[2] = {"O", "X"};
const char *const game_level_names[LEVEL_COUNT] = {"Casual", "Expert"};
const uint8_t game_level_count = LEVEL_COUNT;
const uint8_t game_default_level = LEVEL_COUNT;

/* For the display: a move, a reply and an answer to that are tried, and then only threats. */
#define SEARCH_DEPTH 3

static Position start;

const char *game_set_start(const char *text) {
    const char *reason;

    reason = *text ? position_from_text(text) : NULL;
    if (reason || !*text) {
        position_reset(LINE_SIZE, LINE_SIZE);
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
    if (side != NOBODY) {
        return side;
    }
    return position.empty_squares ? OUTCOME_NONE : OUTCOME_DRAW;
}

const char *game_refusal(uint8_t move) {
    if (move >= GAME_FIRST_NON_MOVE) {
        return text_error_reason(move);
    }
    return refusal_text(judge_move(move));
}

void game_make(uint8_t move) {
    make_move(move);
}

uint8_t game_parse_move(const char *text) {
    return square_from_text(text);
}

const char *game_format_move(uint8_t move) {
    return square_to_text(move);
}

const char *game_format_position(void) {
    static char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    return text;
}

uint8_t game_choose_move(uint8_t level, uint16_t seed) {
    thinking_report(0, 1, GAME_NO_MOVE);
    return engine_choose(level, seed);
}

bool engine_report(uint8_t progress, uint8_t best) {
    return thinking_report(progress, SEARCH_DEPTH, best);
}
