/* Animal Shogi's rules, notation and opponent, in the form that the shell asks for. */
#include "shell/game.h"

#include <string.h>

#include "animal-shogi/engine.h"
#include "animal-shogi/history.h"
#include "animal-shogi/notation.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "small-game/small_game.h"

#if HISTORY_MAX_PLIES < RECORD_MAX_PLIES
#error "the history must hold every position of a record"
#endif

const char game_name[] = "Animal Shogi";
const char *const game_side_names[2] = {"Red", "Blue"};
const char *const game_level_names[OPPONENT_COUNT] = {"Beginner", "Club", "Master", "Gentle"};
const uint8_t game_ladder[OPPONENT_COUNT + 1] = {0, LEVEL_GENTLE, 1, 2, 3};
const uint8_t game_level_count = OPPONENT_COUNT;
const uint8_t game_default_level = 2;

static Position start;

const char *game_set_start(const char *text) {
    const char *reason;

    reason = *text ? position_from_text(text) : NULL;
    if (reason || !*text) {
        position_reset();
    }
    memcpy(&start, &position, sizeof start);
    history_start();
    return reason;
}

const char *game_chosen_start(void) {
    return "";
}

void game_rewind(void) {
    memcpy(&position, &start, sizeof position);
    history_start();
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
    if (history_has_repeat && history_count() >= REPETITIONS_FOR_DRAW) {
        return OUTCOME_DRAW;
    }
    return OUTCOME_NONE;
}

const char *game_refusal(uint8_t move) {
    if (move >= GAME_FIRST_NON_MOVE) {
        return text_error_reason(move);
    }
    return refusal_text(game_outcome() == OUTCOME_NONE ? judge_move(move) : REFUSED_GAME_OVER);
}

void game_make(uint8_t move) {
    make_move(move);
    history_add();
}

uint8_t game_parse_move(const char *text) {
    return move_from_text(text);
}

const char *game_format_move(uint8_t move) {
    return move_to_text(move);
}

const char *game_format_position(void) {
    static char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    return text;
}

uint8_t game_choose_move(uint8_t level, uint16_t seed) {
    return engine_choose(level, seed);
}

bool engine_report(uint8_t progress, uint8_t depth, Move best) {
    return thinking_report(progress, depth, best);
}
