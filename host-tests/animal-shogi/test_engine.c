/* An argument multiplies the number of positions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "animal-shogi/engine.h"
#include "cli/random.h"
#include "small-game/testing.h"

#define MATCH_GAMES   40
#define OPENING_PLIES 4

static unsigned scale = 1;

/* Every move of both sides, with no short cut. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool wins_within(uint8_t side, unsigned plies) {
    bool wanted = position.mover == side;
    Move moves[MAX_MOVES];
    unsigned count;

    if (winner() != NOBODY || !plies) {
        return winner() == side;
    }
    move_list_end = 0;
    list_moves(LIST_ALL);
    count = move_list_end;
    memcpy(moves, move_list, count);
    for (unsigned i = 0; i < count; ++i) {
        bool wins;

        make_move(moves[i]);
        wins = wins_within(side, plies - 1);
        unmake_move();
        if (wins == wanted) {
            return wanted;
        }
    }
    return !wanted;
}

/* The plies of the quickest forced win of up to five, or 0. */
static unsigned quickest_win(void) {
    for (unsigned plies = 1; plies <= 5; plies += 2) {
        if (wins_within(position.mover, plies)) {
            return plies;
        }
    }
    return 0;
}

static void assert_takes_win(uint8_t level, unsigned plies, uint16_t seed) {
    Position before = position;
    Move move = engine_choose(level, seed);

    assert_memory_equal(&position, &before, sizeof position);
    assert_int_equal(judge_move(move), MOVE_LEGAL);
    make_move(move);
    if (!wins_within(before.mover, plies - 1)) {
        unmake_move();
        fail_msg("level %u misses a win in %u: %s", level, plies, game_format_position());
    }
    unmake_move();
}

/* At random, but without ending the game while there is a choice. */
static void wander(uint64_t *random) {
    for (unsigned tries = 20;; --tries) {
        make_move(random_move(random));
        if (!tries || (winner() == NOBODY && !could_win_at_once(position.mover))) {
            return;
        }
        unmake_move();
    }
}

/* Pieces strewn anywhere, which gives the full hands and zugzwangs that games seldom reach. */
static void set_strewn_position(uint64_t *random) {
    char text[GAME_POSITION_TEXT_SIZE];

    do {
        char sides[2][GAME_POSITION_TEXT_SIZE / 2 + 4] = {"", ""};

        for (unsigned i = 0; i < 8; ++i) {
            char *side = sides[i < 2 ? i : random_below(random, 4) == 0];
            uint32_t place = random_below(random, i < 2 ? 12 : 20);
            char kind = "LLGGEECC"[i];

            if (place >= 12) {
                sprintf(side + strlen(side), "%c* ", kind);
            } else {
                sprintf(side + strlen(side), "%c%c%c ",
                        kind == 'C' && random_below(random, 2) ? 'H' : kind, 'a' + place % 3,
                        '1' + place / 3);
            }
        }
        snprintf(text, sizeof text, "%.28s/ %.28s/ %u", sides[0], sides[1],
                 1 + random_below(random, 2));
    } while (game_set_start(text) || winner() != NOBODY || could_win_at_once(position.mover));
}

/* Returns the plies of the quickest win, or 0. */
static unsigned check_each_level(uint16_t seed) {
    char text[GAME_POSITION_TEXT_SIZE];
    unsigned plies = quickest_win();

    snprintf(text, sizeof text, "%s", game_format_position());
    set_game(text, "");
    for (uint8_t level = LEVEL_COUNT; plies && 2U * level > plies; --level) {
        assert_takes_win(level, plies, seed);
    }
    return plies;
}

static void each_level_takes_every_win_within_its_reach(void **state) {
    unsigned found[6] = {0};
    uint64_t random = 1;

    (void)state;
    while (found[5] < 500 * scale) {
        for (set_game("", ""); winner() == NOBODY; wander(&random)) {
            ++found[check_each_level((uint16_t)random)];
        }
    }
    while (found[5] < 1000 * scale) {
        set_strewn_position(&random);
        ++found[check_each_level((uint16_t)random)];
    }
    print_message("wins in 1, 3 and 5 plies: %u, %u and %u\n", found[1], found[3], found[5]);
    assert_true(found[1] && found[3]);
}

static void set_random_opening(uint64_t seed) {
    char text[GAME_POSITION_TEXT_SIZE];

    set_game("", "");
    for (unsigned ply = 0; ply < OPENING_PLIES; ++ply) {
        wander(&seed);
    }
    snprintf(text, sizeof text, "%s", game_format_position());
    set_game(text, "");
}

static void each_level_beats_the_one_below(void **state) {
    (void)state;
    for (uint8_t level = 1; level <= LEVEL_COUNT; ++level) {
        unsigned half_points = 0;

        for (unsigned game = 0; game < MATCH_GAMES * scale; ++game) {
            uint8_t side = game % 2;
            uint8_t outcome;

            set_random_opening(game / 2);
            outcome = play_out((uint8_t)(level - side), (uint8_t)(level - !side), (uint16_t)game);
            half_points += outcome == side ? 2 : outcome != !side;
        }
        print_message("level %u scores %.0f%% of %u games\n", level,
                      50.0 * half_points / (MATCH_GAMES * scale), MATCH_GAMES * scale);
        assert_true(50 * half_points >= 65 * MATCH_GAMES * scale);
    }
}

/* Captures whenever it can, the lion first, and otherwise moves by lot. */
static Move grab(uint32_t lot) {
    move_list_end = 0;
    list_moves(LIST_CAPTURES);
    for (uint8_t at = 0; at < move_list_end; ++at) {
        if (MOVE_TO(move_list[at]) == position.lion[position.mover ^ 1]) {
            return move_list[at];
        }
    }
    if (!move_list_end) {
        list_moves(LIST_ALL);
    }
    return move_list[lot % move_list_end];
}

static unsigned percent_for_grabber(uint8_t level) {
    const unsigned games = 1000;
    unsigned wins = 0;
    uint32_t lot = 1;

    for (unsigned game = 0; game < games; ++game) {
        set_game("", "");
        while (game_outcome() == OUTCOME_NONE) {
            lot = lot * 1664525U + 1013904223U;
            game_make(game_mover() == game % 2 ? grab(lot >> 16)
                                               : game_choose_move(level, (uint16_t)(game * 977)));
        }
        wins += game_outcome() == game % 2;
    }
    print_message("against level %u: %u of %u\n", level, wins, games);
    return 100 * wins / games;
}

static void a_child_who_grabs_beats_gentle_about_half_the_time(void **state) {
    (void)state;
    assert_in_range(percent_for_grabber(LEVEL_GENTLE), 42, 58);
    assert_in_range(percent_for_grabber(1), 0, 25);
}

static void a_search_cut_short_still_saves_the_lion(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < 20; ++seed) {
        set_game("", "b2b3");
        reports_until_stop = 1U + seed % 4;
        game_make(game_choose_move(LEVEL_COUNT, seed));
        assert_int_equal(reports_until_stop, 0);
        assert_false(could_win_at_once(RED));
    }
}

static void the_side_that_is_lost_takes_a_draw(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < 20; ++seed) {
        set_game("La1 Gb1 G* E* E* C* C* / Lc4 / 1", "b1c1 c4b4 c1b1 b4c4 b1c1 c4b4 c1b1");
        assert_string_equal(game_format_move(game_choose_move((uint8_t)(1 + seed % 3), seed)),
                            "b4c4");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_takes_every_win_within_its_reach),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(a_child_who_grabs_beats_gentle_about_half_the_time),
        cmocka_unit_test(a_search_cut_short_still_saves_the_lion),
        cmocka_unit_test(the_side_that_is_lost_takes_a_draw),
    };

    if (argc > 1) {
        scale = (unsigned)strtoul(argv[1], NULL, 10);
    }
    return cmocka_run_group_tests_name("Animal Shogi's opponent", tests, NULL, NULL);
}
