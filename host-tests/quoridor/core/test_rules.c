#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "quoridor/core/random_game.h"
#include "quoridor/core/rule_cases.h"
#include "quoridor/rules/wave.h"

#define RANDOM_POSITIONS 20000

static void every_row_of_the_cases_holds(void **state) {
    FILE *file = fopen("host-tests/cases/rules.tsv", "r");
    char row[MAX_CASE_LINE];
    uint32_t rows = 0;

    (void)state;
    assert_non_null(file);
    assert_non_null(fgets(row, sizeof row, file));
    while (fgets(row, sizeof row, file) != NULL) {
        const char *fault = check_rules_row(row);
        ++rows;
        if (fault != NULL) {
            fail_msg("row %u: %s", rows, fault);
        }
    }
    fclose(file);
    assert_int_equal(rows, 175);
}

static void perft_matches(void **state) {
    (void)state;
    position_reset();
    assert_int_equal(count_leaves(1), 131);
    assert_int_equal(count_leaves(2), 16677);
    assert_int_equal(count_leaves(3), 2062264);
}

static void refusals_carry_their_reasons(void **state) {
    static const struct {
        const char *moves;
        const char *tried;
        Verdict verdict;
    } cases[] = {
        {"", "e3", REFUSED_TOO_FAR},
        {"", "d2", REFUSED_TOO_FAR},
        {"", "e1", REFUSED_OCCUPIED},
        {"e1h e8", "e2", REFUSED_WALL_IN_THE_WAY},
        {"f1 e8 g1 e7 h1 e6 i1 e5", "a2", REFUSED_TOO_FAR},
        {"e2 e8 e3 e7 e4 e6 e5", "e5", REFUSED_OCCUPIED},
        {"e2 e8 e3 e7 e4 e6 e5", "e4", MOVE_LEGAL},
        {"e2 e8 e3 e7 e4 e6 e5", "d5", REFUSED_TOO_FAR},
        {"e2 e8 e3 e7 e4 e6 e5 a1h e4h", "e4", REFUSED_WALL_IN_THE_WAY},
        {"e2 e8 e3 e7 e4 e6 e5 a1h e4h", "d5", MOVE_LEGAL},
        {"e2 e8 e3 e7 e4 e6 e5 d4v e4h", "d5", REFUSED_WALL_IN_THE_WAY},
        {"e2 e8 e3 e7 e4 e6 e5 a1h e5h", "e4", REFUSED_WALL_IN_THE_WAY},
        {"e3h", "e3h", REFUSED_OVERLAPS},
        {"e3h", "d3h", REFUSED_OVERLAPS},
        {"e3h", "f3h", REFUSED_OVERLAPS},
        {"e8v", "e7v", REFUSED_OVERLAPS},
        {"e7v", "e8v", REFUSED_OVERLAPS},
        {"e3h", "e3v", REFUSED_CROSSES},
        {"e3v", "e3h", REFUSED_CROSSES},
        {"d3h f3h", "e3v", MOVE_LEGAL},
        {"d1v e1v", "e2h", REFUSED_SEALS_RED},
        {"d8v e8v", "e7h", REFUSED_SEALS_BLUE},
        {"a1h d9 a2h e9 a3h d9 a4h e9 a5h d9 a6h e9 a7h d9 a8h e9 h1h d9 h2h e9", "h3h",
         REFUSED_NO_WALLS_LEFT},
        {"e2 d9 e3 c9 e4 b9 e5 a9 e6 b9 e7 a9 e8 b9 e9", "a9", REFUSED_GAME_OVER},
    };

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        assert_non_null(play_from_start(cases[i].moves));
        Verdict verdict = judge_move(move_named(cases[i].tried));
        if (verdict != cases[i].verdict) {
            fail_msg("%s after \"%s\": verdict %u", cases[i].tried, cases[i].moves, verdict);
        }
    }
    position_reset();
    assert_int_equal(judge_move(MOVE_COUNT), REFUSED_OFF_BOARD);
    assert_int_equal(judge_move(NO_MOVE), REFUSED_OFF_BOARD);
}

/* Breadth-first steps from a pawn to every square; returns the fewest to its goal rank. */
static uint8_t plain_search(uint8_t player, uint8_t *steps) {
    uint8_t queue[SQUARE_COUNT] = {position.pawn[player]};
    uint8_t count = 1;
    uint8_t best = NO_ROUTE;

    memset(steps, NO_ROUTE, SQUARE_COUNT);
    steps[queue[0]] = 0;
    for (uint8_t head = 0; head < count; ++head) {
        uint8_t square = queue[head];
        if (square / BOARD_SIZE == goal_rank[player] && best == NO_ROUTE) {
            best = steps[square];
        }
        for (uint8_t direction = 0; direction < DIRECTION_COUNT; ++direction) {
            uint8_t next = (uint8_t)(square + direction_step[direction]);
            if (!(position.closed[square] & bit_at[direction]) && steps[next] == NO_ROUTE) {
                steps[next] = (uint8_t)(steps[square] + 1);
                queue[count++] = next;
            }
        }
    }
    return best;
}

/* Returns whether the pawn is sealed in. */
static bool compare_with_plain_search(uint8_t player) {
    uint8_t steps[SQUARE_COUNT];
    uint8_t distance = plain_search(player, steps);

    assert_int_equal(shortest_distance(player), distance);
    assert_int_equal(seed_fill(player), distance == NO_ROUTE ? FILL_SEALED : FILL_REACHES_GOAL);
    for (uint8_t square = 0; distance == NO_ROUTE && square < SQUARE_COUNT; ++square) {
        assert_int_equal(region[square], steps[square] != NO_ROUTE);
    }
    return distance == NO_ROUTE;
}

static void fill_and_wave_agree_with_a_plain_search(void **state) {
    uint32_t sealed = 0;

    (void)state;
    random_seed(1);
    for (uint32_t i = 0; i < RANDOM_POSITIONS / 20; ++i) {
        random_next_position();
        for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
            if (wall_fit(wall) == MOVE_LEGAL) {
                toggle_wall(wall);
                sealed += compare_with_plain_search(RED);
                sealed += compare_with_plain_search(BLUE);
                toggle_wall(wall);
            }
        }
    }
    assert_true(sealed > 100);
}

static void routes_and_trails_are_shortest(void **state) {
    (void)state;
    random_seed(3);
    for (uint32_t i = 0; i < RANDOM_POSITIONS; ++i) {
        uint8_t player = i & 1;
        uint8_t route[MAX_ROUTE];
        uint8_t steps[SQUARE_COUNT];

        random_next_position();
        uint8_t distance = plain_search(player, steps);
        assert_int_equal(shortest_route(player, route), distance);
        if (distance == 0) {
            continue;
        }
        for (uint8_t step = 0; step < distance; ++step) {
            assert_int_equal(steps[route[step]], step + 1);
        }
        assert_int_equal(move_rank[route[distance - 1]], goal_rank[player]);

        /* With every other step closed, the trail is still a route of that length. */
        Position whole = position;
        uint32_t trail_steps = 0;
        shortest_distance(player);
        trace_trail(0);
        for (uint8_t file = 0; file < BOARD_SIZE; ++file) {
            trail_steps += (uint32_t)__builtin_popcount(trail_ahead[file]);
            trail_steps += (uint32_t)__builtin_popcount(trail_across[file]);
            position.open_ahead[player * BOARD_SIZE + file] &= trail_ahead[file];
            position.open_across[player * BOARD_SIZE + file] &= trail_across[file];
        }
        assert_int_equal(trail_steps, distance);
        assert_int_equal(shortest_distance(player), distance);
        position = whole;
    }
}

/* Vertical walls on `files` files that leave ranks 1-8 joined, and red's goal out of reach. */
static FillResult fill_comb(uint8_t files) {
    position_reset();
    for (uint8_t file = 0; file < files; ++file) {
        for (uint8_t rank = file & 1; rank < 6; rank += 2) {
            toggle_wall(VERTICAL_AT(file, rank));
        }
    }
    for (uint8_t square = SQUARE_AT(0, 7); square < SQUARE_AT(0, 8); ++square) {
        position.closed[square] |= DIRECTION_BIT(NORTH);
    }
    return seed_fill(RED);
}

static void the_queue_holds_its_bound_and_reports_more(void **state) {
    (void)state;
    assert_int_equal(fill_comb(6), FILL_SEALED);
    assert_int_equal(spans_queued, 8 + 2 * 18);

    /* Twenty walls reach all of the 49 spans but the goal rank's; one more is reported. */
    toggle_wall(VERTICAL_AT(6, 0));
    toggle_wall(VERTICAL_AT(6, 2));
    assert_int_equal(seed_fill(RED), FILL_SEALED);
    assert_int_equal(spans_queued, MAX_SPANS - 1);
    toggle_wall(VERTICAL_AT(6, 4));
    assert_int_equal(seed_fill(RED), FILL_OVERFLOW);
    assert_int_equal(fill_comb(8), FILL_OVERFLOW);
}

static void unmake_restores_and_the_hash_is_incremental(void **state) {
    (void)state;
    random_seed(5);
    for (uint32_t i = 0; i < RANDOM_POSITIONS; ++i) {
        random_next_position();
        if (winner() != NOBODY) {
            continue;
        }
        Position before = position;
        uint32_t hash_before = position_hash();
        Move move = random_move();
        uint8_t from = make_move(move);
        uint32_t hash_after = position_hash();

        assert_int_not_equal(hash_after, hash_before);
        assert_int_equal(position_settle(), POSITION_OK);
        assert_int_equal(position_hash(), hash_after);
        unmake_move(move, from);
        assert_memory_equal(&position, &before, sizeof before);
    }
}

static void mirrored_positions_give_mirrored_moves(void **state) {
    (void)state;
    random_seed(7);
    for (uint32_t i = 0; i < RANDOM_POSITIONS / 20; ++i) {
        bool legal[MOVE_COUNT];
        bool placed[MOVE_COUNT];

        random_next_position();
        Position original = position;
        for (Move move = 0; move < MOVE_COUNT; ++move) {
            legal[move] = judge_move(move) == MOVE_LEGAL;
            placed[move] = IS_WALL(move) && has_wall(move);
        }
        position_reset();
        for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
            if (placed[wall]) {
                toggle_wall(mirrored_move(wall));
            }
        }
        for (uint8_t player = RED; player <= BLUE; ++player) {
            position.pawn[player] = mirrored_move(original.pawn[player]);
            position.walls_left[player] = original.walls_left[player];
        }
        position.mover = original.mover;
        assert_int_equal(position_settle(), POSITION_OK);
        for (Move move = 0; move < MOVE_COUNT; ++move) {
            assert_int_equal(judge_move(mirrored_move(move)) == MOVE_LEGAL, legal[move]);
        }
        position = original;
    }
}

static void occurrences_count_whole_positions(void **state) {
    static const struct {
        const char *move;
        uint8_t occurrences;
    } plies[] = {{"d1", 1}, {"d9", 1},  {"e1", 1},  {"e9", 2}, {"d1", 2}, {"d9", 2}, {"e1", 2},
                 {"e9", 3}, {"a1h", 1}, {"a8h", 1}, {"d1", 1}, {"d9", 1}, {"e1", 1}, {"e9", 2}};
    Move moves[sizeof plies / sizeof *plies];
    Position start;
    PlayedGame game = {&start, moves, 0};

    (void)state;
    position_reset();
    start = position;
    assert_int_equal(count_occurrences(&game), 1);
    for (size_t i = 0; i < sizeof moves; ++i) {
        moves[game.count++] = move_named(plies[i].move);
        make_move(moves[i]);
        assert_int_equal(count_occurrences(&game), plies[i].occurrences);
    }
}

static void illegal_set_ups_are_refused(void **state) {
    (void)state;
    position_reset();
    position.pawn[RED] = SQUARE_COUNT;
    assert_int_equal(position_settle(), POSITION_OFF_BOARD);
    position.pawn[RED] = position.pawn[BLUE];
    assert_int_equal(position_settle(), POSITION_SAME_SQUARE);
    position.pawn[BLUE] = 0;
    assert_int_equal(position_settle(), POSITION_BOTH_HOME);
    position_reset();
    toggle_wall(move_named("d1v"));
    assert_int_equal(position_settle(), POSITION_TOO_MANY_WALLS);
    position.walls_left[BLUE] = 0;
    toggle_wall(move_named("e1v"));
    toggle_wall(move_named("e2h"));
    assert_int_equal(position_settle(), POSITION_RED_SEALED);
    position.pawn[RED] = 0;
    position.pawn[BLUE] = SQUARE_AT(0, 8);
    toggle_wall(move_named("a8v"));
    toggle_wall(move_named("a7h"));
    assert_int_equal(position_settle(), POSITION_BLUE_SEALED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_of_the_cases_holds),
        cmocka_unit_test(perft_matches),
        cmocka_unit_test(refusals_carry_their_reasons),
        cmocka_unit_test(fill_and_wave_agree_with_a_plain_search),
        cmocka_unit_test(routes_and_trails_are_shortest),
        cmocka_unit_test(the_queue_holds_its_bound_and_reports_more),
        cmocka_unit_test(unmake_restores_and_the_hash_is_incremental),
        cmocka_unit_test(mirrored_positions_give_mirrored_moves),
        cmocka_unit_test(occurrences_count_whole_positions),
        cmocka_unit_test(illegal_set_ups_are_refused),
    };
    return cmocka_run_group_tests_name("rules", tests, NULL, NULL);
}
