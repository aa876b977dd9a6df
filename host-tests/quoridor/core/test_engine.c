/* What the engine promises through engine.h. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "playout/playout.h"
#include "quoridor/core/random_game.h"
#include "quoridor/core/rule_cases.h"
#include "quoridor/engine/book.h"
#include "quoridor/engine/engine.h"

#define MAX_PLIES 200

static Playout playout;

static uint16_t polls;
static uint16_t polls_allowed;

bool engine_interrupted(void) {
    return ++polls == polls_allowed;
}

static int reset(void **state) {
    (void)state;
    playout_begin(&playout);
    polls = polls_allowed = 0;
    return 0;
}

static void set_up(const char *red, const char *blue, uint8_t red_walls, uint8_t blue_walls) {
    reset(NULL);
    position.pawn[RED] = move_named(red);
    position.pawn[BLUE] = move_named(blue);
    position.walls_left[RED] = red_walls;
    position.walls_left[BLUE] = blue_walls;
    assert_int_equal(position_settle(), POSITION_OK);
    playout_begin_here(&playout);
}

static uint8_t play_game(uint8_t red_level, uint8_t blue_level, uint16_t seed) {
    reset(NULL);
    while (playout_is_on(&playout, MAX_PLIES)) {
        seed = (uint16_t)(seed * 25173U + 13849U);
        playout_move(&playout, engine_choose(&playout.game,
                                             position.mover == RED ? red_level : blue_level, seed));
    }
    return winner();
}

static void plays_legally_and_leaves_the_position_alone(void **state) {
    (void)state;
    random_seed(5);
    for (uint16_t i = 0; i < 1500; ++i) {
        random_next_position();
        Position before = position;
        Move move = engine_choose(NULL, (uint8_t)(i % 50 == 0 ? 5 + i / 50 % 3 : 1 + i % 3), i);

        assert_memory_equal(&position, &before, sizeof position);
        if (winner() == NOBODY) {
            assert_int_equal(judge_move(move), MOVE_LEGAL);
        } else {
            assert_int_equal(move, NO_MOVE);
        }
    }
}

static void keeps_nothing_from_one_move_to_the_next(void **state) {
    const char *line = "e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h f4 f4h";

    (void)state;
    play_from_start(line);
    engine_choose(NULL, 3, 7);
    EngineStatus first = engine_status;

    play_game(2, 3, 1);
    play_from_start(line);
    engine_choose(NULL, 3, 7);
    assert_memory_equal(&engine_status, &first, sizeof first);
}

static void takes_a_win_in_one(void **state) {
    (void)state;
    for (uint8_t level = 1; level <= LEVEL_COUNT; ++level) {
        set_up("c8", "g2", 5, 5);
        assert_int_equal(engine_choose(&playout.game, level, level), move_named("c9"));
    }
}

static void stops_a_win_in_one(void **state) {
    (void)state;
    for (uint8_t level = 2; level <= LEVEL_COUNT; ++level) {
        set_up("c7", "g2", 5, 0);
        playout_move(&playout, engine_choose(&playout.game, level, level));
        assert_true(shortest_distance(BLUE) > 1);
    }
}

static void answers_a_forced_move_with_no_search(void **state) {
    (void)state;
    set_up("a1", "e9", 0, 5);
    toggle_wall(move_named("a1v"));
    assert_int_equal(engine_choose(NULL, LEVEL_COUNT, 1), move_named("a2"));
    assert_int_equal(engine_status.depth, 0);
    assert_int_equal(engine_status.nodes, 0);
}

static void moves_at_once_when_interrupted(void **state) {
    (void)state;
    play_from_start("e2 e8 e3 e7 e4 e6 d3h c6h d5v a6h");
    Position before = position;

    for (polls_allowed = 1; polls_allowed < 40; ++polls_allowed) {
        polls = 0;
        Move move = engine_choose(NULL, LEVEL_COUNT, 1);

        assert_int_equal(polls, polls_allowed);
        assert_memory_equal(&position, &before, sizeof position);
        assert_int_equal(judge_move(move), MOVE_LEGAL);
    }
}

static void avoids_a_repetition_when_ahead(void **state) {
    const char *const shuffle[] = {"a5", "i8", "a4", "i9"};

    (void)state;
    for (uint8_t level = 1; level <= LEVEL_COUNT; ++level) {
        set_up("a4", "i9", 6, 1);
        Move fresh = engine_analyse(level, move_named("a5"));

        assert_true(engine_status.score > SCORE_EVEN);
        for (uint8_t i = 0; i < 4; ++i) {
            playout_move(&playout, move_named(shuffle[i]));
        }
        for (uint16_t seed = 0; seed < 4; ++seed) {
            assert_int_not_equal(engine_choose(&playout.game, level, seed), fresh);
        }
    }
}

static void every_book_line_is_legal(void **state) {
    uint16_t count = 0;

    (void)state;
    for (; book_marks[count] != 0; ++count) {
        uint8_t before = (uint8_t)(book_marks[count] % BOOK_PLAYS - 1);

        assert_true(before <= playout.game.count);
        position_reset();
        for (playout.game.count = 0; playout.game.count < before;) {
            playout_move(&playout, playout.moves[playout.game.count]);
        }
        playout_move(&playout, book_moves[count]);
    }
    assert_true(count > 100);
}

static void the_book_is_instant_and_varied(void **state) {
    uint32_t endings[64];
    uint8_t different = 0;

    (void)state;
    for (uint16_t seed = 0; seed < 64; ++seed) {
        uint8_t i = 0;

        reset(NULL);
        while (book_move(&playout.game) != NO_MOVE) {
            playout_move(&playout, engine_choose(&playout.game, LEVEL_COUNT, seed));
            assert_int_equal(engine_status.nodes, 0);
        }
        assert_true(playout.game.count >= 4);
        while (i < different && endings[i] != position_hash()) {
            ++i;
        }
        if (i == different) {
            endings[different++] = position_hash();
        }
    }
    assert_true(different >= 8);
}

static void the_book_is_for_the_usual_start_only(void **state) {
    (void)state;
    assert_int_not_equal(book_move(&playout.game), NO_MOVE);
    set_up("e1", "e9", 10, 7);
    assert_int_equal(book_move(&playout.game), NO_MOVE);
}

static void a_beginner_walks_on_or_lengthens_the_other_route(void **state) {
    uint16_t walls = 0;

    (void)state;
    for (uint16_t seed = 0; seed < 20; ++seed) {
        reset(NULL);
        while (playout_is_on(&playout, MAX_PLIES)) {
            uint8_t own = position.mover;
            uint8_t before = shortest_distance(BLUE);
            Move move = engine_choose(&playout.game, own == RED ? 1 : 2, (uint16_t)(seed * 977U));

            playout_move(&playout, move);
            if (own == RED && IS_WALL(move)) {
                assert_true(shortest_distance(BLUE) > before);
                ++walls;
            }
        }
    }
    assert_true(walls >= 20);
}

static void a_higher_level_wins_most_games(void **state) {
    int32_t wins = 0;

    (void)state;
    for (uint16_t seed = 0; seed < 10; ++seed) {
        wins += play_game(3, 1, seed) == RED;
        wins += play_game(1, 3, seed) == BLUE;
    }
    assert_true(wins >= 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(plays_legally_and_leaves_the_position_alone, reset),
        cmocka_unit_test_setup(keeps_nothing_from_one_move_to_the_next, reset),
        cmocka_unit_test_setup(takes_a_win_in_one, reset),
        cmocka_unit_test_setup(stops_a_win_in_one, reset),
        cmocka_unit_test_setup(answers_a_forced_move_with_no_search, reset),
        cmocka_unit_test_setup(moves_at_once_when_interrupted, reset),
        cmocka_unit_test_setup(avoids_a_repetition_when_ahead, reset),
        cmocka_unit_test_setup(every_book_line_is_legal, reset),
        cmocka_unit_test_setup(the_book_is_instant_and_varied, reset),
        cmocka_unit_test_setup(the_book_is_for_the_usual_start_only, reset),
        cmocka_unit_test_setup(a_beginner_walks_on_or_lengthens_the_other_route, reset),
        cmocka_unit_test_setup(a_higher_level_wins_most_games, reset),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
