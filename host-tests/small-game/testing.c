#include "small-game/testing.h"

#include <stdio.h>
#include <string.h>

#include "cli/random.h"
#include "shell/core/thinking.h"

#define LONGEST_GAME 300

unsigned reports_until_stop;

bool thinking_report(uint8_t progress, uint8_t depth, uint8_t best) {
    (void)progress;
    (void)depth;
    (void)best;
    return reports_until_stop && --reports_until_stop == 0;
}

const char *refusal_of(const char *move) {
    const char *reason = game_refusal(game_parse_move(move));

    return reason ? reason : "";
}

void set_game(const char *start, const char *moves) {
    char word[GAME_MOVE_TEXT_SIZE];

    assert_null(game_set_start(start));
    for (int length; sscanf(moves, "%4s%n", word, &length) == 1; moves += length) {
        assert_string_equal(refusal_of(word), "");
        game_make(game_parse_move(word));
    }
}

unsigned legal_moves(uint8_t *moves) {
    unsigned count = 0;

    for (unsigned move = 0; move <= UINT8_MAX; ++move) {
        if (!game_refusal((uint8_t)move)) {
            moves[count++] = (uint8_t)move;
        }
    }
    return count;
}

uint8_t random_move(uint64_t *state) {
    uint8_t moves[UINT8_MAX + 1] = {0};
    unsigned count = legal_moves(moves);

    assert_true(count > 0);
    return moves[count ? random_below(state, count) : 0];
}

uint8_t play_out(uint8_t first_level, uint8_t second_level, uint16_t seed) {
    uint64_t state = seed;

    for (unsigned ply = 0; ply < LONGEST_GAME && game_outcome() == OUTCOME_NONE; ++ply) {
        uint8_t level = game_mover() ? second_level : first_level;
        uint8_t move = level ? game_choose_move(level, seed) : random_move(&state);

        assert_null(game_refusal(move));
        game_make(move);
    }
    return game_outcome();
}
