#include <string.h>

#include "four/engine/survey.h"
#include "four/positions.h"
#include "four/rules/probe.h"
#include "four/table.h"

/* Also checks that the move is legal, and that the position is as it was. */
static Move choose(uint8_t level, uint16_t seed) {
    const Position before = position;
    const Move move = table_choose(level, seed);

    assert_memory_equal(&position, &before, sizeof before);
    assert_int_equal(judge_move(move), MOVE_LEGAL);
    return move;
}

static bool could_win(uint8_t player) {
    const Position before = position;
    bool wins = false;

    position.mover = player;
    for (uint8_t i = find_pawn_moves(); i--;) {
        wins |= STEPS_MADE(player, pawn_moves[i]) == 8;
    }
    position = before;
    return wins;
}

/* Those but the mover who could win after the move, a bit for each. */
static unsigned runners_after(Move move) {
    const uint8_t mover = position.mover;
    const uint8_t from = make_move(move);
    unsigned runners = 0;

    for (uint8_t player = 0; player < PAWN_COUNT; ++player) {
        runners |= (unsigned)(player != mover && could_win(player)) << player;
    }
    unmake_move(move, from);
    return runners;
}

/* Whether some move of the player's would leave none of these runners able to win. */
static bool could_stop(uint8_t player, unsigned runners) {
    const Position before = position;
    Move legal[MAX_LEGAL_MOVES];
    bool stops = false;

    position.mover = player;
    for (uint8_t i = list_legal_moves(legal); i-- && !stops;) {
        stops = !(runners_after(legal[i]) & runners);
    }
    position = before;
    return stops;
}

static bool is_last_who_can_stop(uint8_t runner) {
    for (uint8_t other = NEXT_PLAYER(position.mover); other != runner; other = NEXT_PLAYER(other)) {
        if (could_stop(other, 1U << runner)) {
            return false;
        }
    }
    return true;
}

static void every_level_wins_when_it_can_and_stops_a_win_when_it_must(void **state) {
    unsigned wins = 0;
    unsigned stops[PAWN_COUNT] = {0}; /* by how many turns away the runner is */

    (void)state;
    for (uint16_t seed = 0; seed < 1500; ++seed) {
        const uint8_t level = (uint8_t)(seed % LEVEL_COUNT + 1);

        set_crowded_position(seed);
        table_open();
        const uint8_t mover = position.mover;
        const unsigned runners = runners_after(PASS);
        unsigned up_to_runner = 0;

        if (could_win(mover)) {
            make_move(choose(level, seed));
            assert_int_equal(winner(), mover);
            ++wins;
            continue;
        }
        for (uint8_t turns = 1; turns < PAWN_COUNT; ++turns) {
            const uint8_t runner = (mover + turns) % PAWN_COUNT;

            up_to_runner |= 1U << runner;
            if (runners >> runner & 1) {
                /* The first runner, unless to stop it is to let an earlier player win. */
                if (is_last_who_can_stop(runner) && could_stop(mover, up_to_runner)) {
                    assert_false(runners_after(choose(level, seed)) >> runner & 1);
                    ++stops[turns];
                }
                break;
            }
        }
    }
    assert_true(wins >= 50 && stops[1] >= 20 && stops[2] >= 5 && stops[3] >= 5);
}

static void it_passes_or_walls_when_its_pawn_cannot_move(void **state) {
    (void)state;
    for (uint8_t level = 1; level <= LEVEL_COUNT; ++level) {
        set_position("/ a1 a3 / a1 a2 a3 i5 / 0 5 5 5 / 1");
        table_open();
        assert_int_equal(choose(level, 1), PASS);
        set_position("/ a1 a3 / a1 a2 a3 i5 / 1 5 5 5 / 1");
        table_open();
        assert_in_range(choose(level, 1), FIRST_VERTICAL, MOVE_COUNT - 1);
    }
}

static void the_survey_finds_what_every_wall_costs(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < 100; ++seed) {
        set_crowded_position(seed);
        survey_begin();
        survey_walls();
        if (find_pawn_moves()) {
            survey_make(pawn_moves[0]);
            survey_walls();
        }
        for (probed_player = 0; probed_player < PAWN_COUNT; ++probed_player) {
            const uint8_t distance = shortest_distance(probed_player);

            for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
                const uint8_t past = wall_fit(wall) == MOVE_LEGAL ? distance_past(wall) : distance;

                assert_int_equal(DETOURS_OF(probed_player)[wall - FIRST_VERTICAL],
                                 past == NO_ROUTE ? SEALS : past - distance);
            }
        }
    }
}

/* To pace is to go back to a square, with no wall placed since, and be no nearer home for it. */
static void computers_finish_their_games_and_seldom_pace(void **state) {
    unsigned plies = 0;
    unsigned paces = 0;

    (void)state;
    for (uint16_t seed = 0; seed < 12; ++seed) {
        bool has_left[PAWN_COUNT][SQUARE_COUNT] = {{false}};

        position_reset();
        table_open();
        while (winner() == NOBODY) {
            const uint8_t mover = position.mover;
            const uint8_t distance = shortest_distance(mover);
            const Move move =
                choose((uint8_t)((seed + mover * (seed / 3)) % LEVEL_COUNT + 1), seed);

            has_left[mover][position.pawn[mover]] = true;
            table_play(move);
            if (!IS_WALL(move)) {
                paces += has_left[mover][move] && shortest_distance(mover) >= distance;
            } else if (!IS_PASS(move)) {
                memset(has_left, 0, sizeof has_left);
            }
            assert_in_range(table_game.count, 1, 200);
            ++plies;
        }
    }
    assert_true(paces * 200 < plies);
}

static unsigned wins_against_walkers(uint8_t seat, uint16_t games) {
    unsigned wins = 0;

    for (uint16_t seed = 0; seed < games; ++seed) {
        position_reset();
        table_open();
        while (winner() == NOBODY) {
            table_play(choose(position.mover == seat ? LEVEL_COUNT : WALKER, seed));
        }
        wins += winner() == seat;
    }
    return wins;
}

static void club_can_beat_three_walkers_from_the_last_two_seats(void **state) {
    (void)state;
    assert_in_range(wins_against_walkers(BLUE, 100), 35, 100);
    assert_in_range(wins_against_walkers(PURPLE, 100), 12, 100);
}

static void beginner_mostly_races(void **state) {
    unsigned walls = 0;

    (void)state;
    for (uint16_t seed = 0; seed < 50; ++seed) {
        position_reset();
        for (table_open(); table_game.count < 12;) {
            const Move move = choose(1, seed);

            walls += IS_WALL(move);
            table_play(move);
        }
    }
    assert_in_range(walls, 50 * 2, 50 * 4);
}

static void crowded_games_end(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < 150; ++seed) {
        set_crowded_position(seed);
        table_open();
        while (winner() == NOBODY) {
            table_play(choose(seed % 10 ? 2 : 3, seed));
            assert_in_range(table_game.count, 1, 200);
        }
    }
}

static void a_search_depends_on_the_seed_and_not_on_the_search_before(void **state) {
    bool has_varied = false;

    (void)state;
    set_position("e3 c6 / d4 / e2 b5 e8 h5 / 4 4 4 5 / 4");
    table_open();
    for (uint16_t seed = 0; seed < 8; ++seed) {
        const Move move = choose(3, seed);

        table_last_report = table_reports + 1 + seed * 5U;
        choose(3, seed);
        assert_int_equal(table_reports, table_last_report);
        assert_int_equal(choose(3, seed), move);
    }
    set_position("/ / e2 a5 e9 i5 / 5 5 5 5 / 2");
    table_open();
    for (uint16_t seed = 1; seed < 20; ++seed) {
        has_varied |= choose(1, seed) != choose(1, 0);
    }
    assert_true(has_varied);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_wins_when_it_can_and_stops_a_win_when_it_must),
        cmocka_unit_test(it_passes_or_walls_when_its_pawn_cannot_move),
        cmocka_unit_test(the_survey_finds_what_every_wall_costs),
        cmocka_unit_test(computers_finish_their_games_and_seldom_pace),
        cmocka_unit_test(club_can_beat_three_walkers_from_the_last_two_seats),
        cmocka_unit_test(beginner_mostly_races),
        cmocka_unit_test(crowded_games_end),
        cmocka_unit_test(a_search_depends_on_the_seed_and_not_on_the_search_before)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
