/* The engine's endings, against the cases and an exact solver. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "quoridor/core/exact_race.h"
#include "quoridor/core/random_game.h"
#include "quoridor/core/random_maze.h"
#include "quoridor/core/rule_cases.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/race.h"
#include "quoridor/engine/work.h"
#include "quoridor/notation/position_text.h"

#define FIRST_EXACT_LEVEL 3
#define MAZES             24
#define RACES_PER_MAZE    150

bool engine_interrupted(void) {
    return false;
}

static bool is_won(uint16_t length) {
    return length != RACE_DRAWN && length % 2 == 1;
}

static void keeps_the_win_in_every_case(void **state) {
    char row[MAX_CASE_LINE];
    char name[3] = "";
    uint8_t rows = 0;
    FILE *file = fopen("host-tests/cases/races.tsv", "r");

    (void)state;
    assert_non_null(file);
    assert_non_null(fgets(row, sizeof row, file));
    for (; fgets(row, sizeof row, file) != NULL; ++rows) {
        const char *winning = play_from_start(row);

        assert_non_null(winning);
        for (uint8_t level = FIRST_EXACT_LEVEL; level <= LEVEL_COUNT; ++level) {
            Move move = engine_choose(NULL, level, rows);

            name[0] = (char)('a' + move_file[move]);
            name[1] = (char)('1' + move_rank[move]);
            assert_non_null(strstr(winning, name));
        }
    }
    fclose(file);
    assert_int_equal(rows, 20);
}

/* Just walking on loses each, many moves later. */
static void keeps_the_win_in_long_mazes(void **state) {
    static const char *const races[] = {
        "a1c1e1g1b2d2f2h4d7a8c8e8g8 / h2e3g3b4g5f7h7 / a3 a5 / 0 0 / 1",
        "d1f1h1a3b4g5b6d6f6c7e7a8f8h8 / c2c4f4g6a7e8 / f2 i2 / 0 0 / 1",
        "a2c2b4d4f4h4a5c5g5d7f7b8d8f8h8 / h3e5d6g6b7 / g5 h5 / 0 0 / 2",
        "e1g2a3c3e3h4g5b7a8d8f8h8 / d4f4e5b6d6f6c7e7 / f4 e4 / 0 0 / 2",
    };

    (void)state;
    for (size_t i = 0; i < sizeof races / sizeof *races; ++i) {
        assert_null(position_from_text(races[i]));
        solve_races();
        uint16_t length = race_length();

        assert_true(is_won(length));
        make_move(engine_choose(NULL, FIRST_EXACT_LEVEL, 1));
        assert_int_equal(race_length(), length - 1);
    }
}

static void finishes_a_race_that_outlasts_the_budget(void **state) {
    (void)state;
    assert_null(
        position_from_text("a1c1e1g1b2d2f2h4d7a8c8e8g8 / h2e3g3b4g5f7h7 / a3 a5 / 0 0 / 1"));
    memset(&engine_status, 0, sizeof engine_status);
    work_begin(1);
    assert_true(win_race());
    assert_true(work_slices > 1);
}

static void takes_the_quickest_win_in_generated_races(void **state) {
    uint16_t wins = 0;

    (void)state;
    random_seed(3);
    for (uint8_t maze = 0; maze < MAZES; ++maze) {
        if (maze % 4 == 1) {
            build_long_maze(1000);
        } else {
            build_maze(maze % 4 == 0 ? maze / 2 : MAX_WALLS);
        }
        solve_races();
        for (uint8_t race = 0; race < RACES_PER_MAZE; ++race) {
            scatter_pawns();
            uint16_t length = race_length();

            if (is_won(length)) {
                make_move(engine_choose(NULL, FIRST_EXACT_LEVEL, race));
                assert_int_equal(race_length(), length - 1);
                ++wins;
            }
        }
    }
    assert_true(wins > MAZES * RACES_PER_MAZE / 3);
}

static void walks_on_when_the_race_is_lost(void **state) {
    uint16_t losses = 0;

    (void)state;
    random_seed(4);
    for (uint16_t race = 0; race < 1200; ++race) {
        build_maze(MAX_WALLS);
        scatter_pawns();
        uint8_t own = position.mover;
        uint8_t distance = shortest_distance(own);
        bool is_apart = move_file[position.pawn[RED]] < 2 && move_file[position.pawn[BLUE]] > 6;

        if (is_apart && distance > shortest_distance(OPPONENT(own)) + 2) {
            make_move(engine_choose(NULL, (uint8_t)(1 + losses % LEVEL_COUNT), race));
            assert_true(shortest_distance(own) < distance);
            ++losses;
        }
    }
    assert_true(losses >= LEVEL_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_win_in_every_case),
        cmocka_unit_test(keeps_the_win_in_long_mazes),
        cmocka_unit_test(finishes_a_race_that_outlasts_the_budget),
        cmocka_unit_test(takes_the_quickest_win_in_generated_races),
        cmocka_unit_test(walks_on_when_the_race_is_lost),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
