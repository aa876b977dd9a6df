/* What the levels are like to play: a first win, no line to memorise, and chances that come true.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "playout/playout.h"
#include "quoridor/engine/engine.h"

#define MAX_PLIES 200
#define SEEDS     100

static Playout playout;

bool engine_interrupted(void) {
    return false;
}

static Move walk(void) {
    uint8_t side = position.mover;
    uint8_t least = NO_ROUTE;
    Move nearest = NO_MOVE;

    for (uint8_t i = find_pawn_moves(); i-- != 0;) {
        uint8_t from = make_move(pawn_moves[i]);

        if (shortest_distance(side) < least) {
            least = shortest_distance(side);
            nearest = pawn_moves[i];
        }
        unmake_move(pawn_moves[i], from);
    }
    return nearest;
}

static Move wall_when_behind(void) {
    uint8_t other = OPPONENT(position.mover);
    uint8_t file = move_file[position.pawn[other]];
    int groove = move_rank[position.pawn[other]] - (other == BLUE);

    if (shortest_distance(position.mover) > shortest_distance(other)) {
        for (int left = file; left >= file - 1; --left) {
            if (left >= 0 && left < 8 && judge_move(HORIZONTAL_AT(left, groove)) == MOVE_LEGAL) {
                return HORIZONTAL_AT(left, groove);
            }
        }
    }
    return walk();
}

static unsigned percent_against_beginner(Move (*child)(void), uint8_t side) {
    unsigned wins = 0;

    for (uint16_t seed = 1; seed <= 4 * SEEDS; ++seed) {
        for (playout_begin(&playout); playout_is_on(&playout, MAX_PLIES);) {
            playout_move(&playout,
                         position.mover == side ? child() : engine_choose(&playout.game, 1, seed));
        }
        wins += winner() == side;
    }
    print_message("as %s: %u%%\n", side == RED ? "red" : "blue", wins / 4);
    return wins / 4;
}

static void a_child_who_only_walks_often_beats_beginner(void **state) {
    (void)state;
    assert_in_range(percent_against_beginner(walk, RED), 30, 50);
    assert_in_range(percent_against_beginner(walk, BLUE), 30, 50);
}

static void one_who_also_drops_a_wall_mostly_does(void **state) {
    (void)state;
    assert_in_range(percent_against_beginner(wall_when_behind, RED), 70, 100);
    assert_in_range(percent_against_beginner(wall_when_behind, BLUE), 70, 100);
}

static unsigned count_different(const uint32_t *hashes) {
    unsigned different = 0;

    for (unsigned i = 0; i < SEEDS; ++i) {
        unsigned first = 0;

        while (hashes[first] != hashes[i]) {
            ++first;
        }
        different += first == i;
    }
    return different;
}

static void each_level_opens_in_many_ways(void **state) {
    const uint8_t *top_level = *state;

    for (uint8_t level = 2; level <= *top_level; ++level) {
        uint32_t after_six[SEEDS];
        uint32_t after_ten[SEEDS];

        for (uint16_t seed = 0; seed < SEEDS; ++seed) {
            playout_begin(&playout);
            play_out(&playout, 6, level, seed, NULL);
            after_six[seed] = position_hash();
            play_out(&playout, 10, level, seed, NULL);
            after_ten[seed] = position_hash();
        }
        print_message("level %u: %u after six plies, %u after ten\n", level,
                      count_different(after_six), count_different(after_ten));
        assert_in_range(count_different(after_six), 8, SEEDS);
        assert_in_range(count_different(after_ten), 50, SEEDS);
    }
}

/* The player stops at a move that is no longer legal. */
static bool wins_blindly(const Move *line, uint16_t length, uint8_t side, uint8_t level,
                         uint16_t seed) {
    for (playout_begin(&playout); playout_is_on(&playout, length);) {
        Move move = position.mover == side ? line[playout.game.count]
                                           : engine_choose(&playout.game, level, seed);

        if (judge_move(move) != MOVE_LEGAL) {
            return false;
        }
        playout_move(&playout, move);
    }
    return winner() == side;
}

/* Finds the next game from `seed` on that the level above wins, and counts its blind wins. */
static unsigned count_blind_wins(uint8_t level, uint8_t side, uint16_t *seed) {
    uint8_t rival = level < LEVEL_COUNT ? level + 1 : level;
    Move line[MAX_PLIES];
    unsigned wins = 0;

    for (;; ++*seed) {
        assert_in_range(*seed, 0, 10 * SEEDS);
        for (playout_begin(&playout); playout_is_on(&playout, MAX_PLIES);) {
            line[playout.game.count] =
                engine_choose(&playout.game, position.mover == side ? rival : level, *seed);
            playout_move(&playout, line[playout.game.count]);
        }
        if (winner() == side) {
            break;
        }
    }
    uint16_t length = playout.game.count;

    assert_true(wins_blindly(line, length, side, level, *seed));
    for (uint16_t other = 1; other <= 20; ++other) {
        wins += wins_blindly(line, length, side, level, *seed + other);
    }
    ++*seed;
    return wins;
}

static void a_won_game_does_not_win_again(void **state) {
    const uint8_t *top_level = *state;

    for (uint8_t level = 2; level <= *top_level; ++level) {
        uint16_t seed = 0;
        unsigned most = 0;

        for (uint8_t won = 0; won < 4; ++won) {
            unsigned wins = count_blind_wins(level, won % 2, &seed);

            most = wins > most ? wins : most;
        }
        print_message("level %u: at most %u of 20\n", level, most);
        assert_in_range(most, 0, 3);
    }
}

static void few_of_many_won_games_win_again_against_club(void **state) {
    uint16_t seed = 0;
    unsigned repeatable = 0;

    (void)state;
    for (uint8_t won = 0; won < SEEDS; ++won) {
        repeatable += count_blind_wins(3, won % 2, &seed) > 3;
    }
    print_message("%u of %u win more than 3 of 20\n", repeatable, SEEDS);
    assert_in_range(repeatable, 0, 5);
}

static void the_chance_rises_with_the_score(void **state) {
    (void)state;
    assert_int_equal(engine_chance(SCORE_EVEN), 50);
    assert_int_equal(engine_chance(0), 0);
    for (uint8_t score = 1; score != 0; ++score) {
        assert_true(engine_chance(score) >= engine_chance(score - 1));
        assert_int_equal(engine_chance(score) + engine_chance(ENGINE_SCORE_FOR_OPPONENT(score)),
                         100);
        assert_int_equal(engine_chance(score) == 100, score >= SCORE_WON);
    }
}

static uint8_t reds_chances[MAX_PLIES];

static void note_chance(Move move) {
    uint8_t chance = engine_chance(engine_status.score);

    (void)move;
    reds_chances[playout.game.count] = position.mover == RED ? chance : 100 - chance;
}

/* In bands of ten per cent, for the side that is ahead. */
static void the_chances_come_true(void **state) {
    const bool is_long = *(const uint8_t *)*state == LEVEL_COUNT;
    const uint16_t games = is_long ? 30 * SEEDS : 3 * SEEDS;
    int32_t said[5] = {0};
    int32_t won[5] = {0};
    int32_t count[5] = {0};

    for (uint16_t seed = 0; seed < games; ++seed) {
        playout_begin(&playout);
        play_out(&playout, MAX_PLIES, is_long ? 5 : 3, seed, note_chance);
        for (uint16_t ply = 0; ply < playout.game.count && winner() != NOBODY; ++ply) {
            uint8_t leader = reds_chances[ply] >= 50 ? RED : BLUE;
            int32_t chance = leader == RED ? reds_chances[ply] : 100 - reds_chances[ply];
            int32_t band = chance == 100 ? 4 : chance / 10 - 5;

            said[band] += chance;
            won[band] += winner() == leader ? 100 : 0;
            ++count[band];
        }
    }
    for (uint8_t band = 0; band < 5; ++band) {
        print_message("said %d%%, won %d%%\n", said[band] / count[band], won[band] / count[band]);
        assert_in_range(won[band] / count[band], said[band] / count[band] - 6,
                        said[band] / count[band] + 6);
    }
}

/* With any argument it tries every level, which takes minutes. */
int main(int argc, char **argv) {
    uint8_t top_level = argc > 1 ? LEVEL_COUNT : 3;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_who_only_walks_often_beats_beginner),
        cmocka_unit_test(one_who_also_drops_a_wall_mostly_does),
        cmocka_unit_test_prestate(each_level_opens_in_many_ways, &top_level),
        cmocka_unit_test_prestate(a_won_game_does_not_win_again, &top_level),
        cmocka_unit_test(the_chance_rises_with_the_score),
        cmocka_unit_test_prestate(the_chances_come_true, &top_level),
    };
    const struct CMUnitTest slow_tests[] = {
        cmocka_unit_test(few_of_many_won_games_win_again_against_club),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);

    (void)argv;
    return argc > 1 ? failed + cmocka_run_group_tests(slow_tests, NULL, NULL) : failed;
}
