/* The ladder's lower rungs: even steps, in one order whoever climbs, and mistakes like a person's.
 * The first argument is the number of games in each match. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#include "children.h"
#include "playout/playout.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/nearest_move.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Where two rungs both beat a script nearly every time, either may be this far ahead by chance. */
#define CEILING 95.0
#define NOISE   2.0

static const uint8_t rungs[] = {1, LEVEL_HASTY, LEVEL_DREAMY, LEVEL_THRIFTY, LEVEL_BOLD, 2, 3};
static const Child children[] = {child_blocks_when_behind, child_scatters_walls,
                                 child_counts_steps};

static unsigned games = 1000;
static Playout playout;

/* By level: the walls that it has placed, and how many of those in its first three moves. */
static unsigned walls[OPPONENT_COUNT + 1], early_walls[OPPONENT_COUNT + 1];

/* The games that reached its eleventh move, and the walls that it then had. */
static unsigned long_games[OPPONENT_COUNT + 1], kept_walls[OPPONENT_COUNT + 1];

bool engine_interrupted(void) {
    return false;
}

static void assert_is_plain(Move move) {
    uint8_t own = position.mover;
    uint8_t nearest = distance_after(nearest_pawn_move(), own);

    if (IS_WALL(move)) {
        assert_int_not_equal(nearest, 0);
        assert_true(distance_after(move, OPPONENT(own)) > shortest_distance(OPPONENT(own)));
    } else {
        assert_int_equal(distance_after(move, own), nearest);
    }
}

static Move choose(uint8_t level, unsigned game) {
    Move move = engine_choose(&playout.game, level, (uint16_t)(game * 977 + level));

    if (level > LEVEL_COUNT) {
        assert_is_plain(move);
    }
    walls[level] += IS_WALL(move);
    early_walls[level] += IS_WALL(move) && playout.game.count < 6;
    if (playout.game.count / 2 == 10) {
        ++long_games[level];
        kept_walls[level] += position.walls_left[position.mover];
    }
    return move;
}

/* In per cent, from each side in turn, against a script or else against another level. */
static double score(uint8_t level, Child child, uint8_t rival) {
    unsigned halves = 0;

    for (unsigned game = 0; game < games; ++game) {
        uint8_t side = game % 2;

        children_seed(game);
        for (playout_begin(&playout); playout_is_on(&playout, PLAYOUT_MAX_PLIES);) {
            playout_move(&playout, position.mover == side ? choose(level, game)
                                   : child                ? child()
                                                          : choose(rival, game));
        }
        halves += winner() == side ? 2 : winner() == NOBODY;
    }
    return 50.0 * halves / games;
}

static void each_rung_is_a_fair_step_above_the_last(void **state) {
    bool is_fair = true;

    (void)state;
    for (size_t rung = 1; rung < COUNT(rungs); ++rung) {
        double percent = score(rungs[rung], NULL, rungs[rung - 1]);

        print_message("level %u against %u: %.1f%%\n", rungs[rung], rungs[rung - 1], percent);
        is_fair &= percent >= 60 && percent <= 78;
    }
    assert_true(is_fair);
}

static bool is_in_order(Child child, size_t rung_count) {
    bool is_rising = true;
    double below = -1;

    for (size_t rung = 0; rung < COUNT(rungs); ++rung) {
        double percent = score(rungs[rung], child, 0);

        print_message(" %.1f%%", percent);
        is_rising &= rung >= rung_count || percent > below - (below > CEILING ? NOISE : 0);
        below = percent;
    }
    print_message("\n");
    return is_rising;
}

static void scripts_find_them_in_the_same_order(void **state) {
    (void)state;
    for (size_t child = 0; child < COUNT(children); ++child) {
        assert_true(is_in_order(children[child], COUNT(rungs)));
    }
    /* Casual and Club fall to this one more often than Bold does. */
    assert_true(is_in_order(child_ambushes, COUNT(rungs) - 2));
}

/* Of the games above. */
static void hasty_walls_early_and_thrifty_keeps_walls(void **state) {
    (void)state;
    for (unsigned level = LEVEL_HASTY; level <= LEVEL_BOLD; ++level) {
        print_message("level %u: %.1f%% of walls early; %.1f in hand after its tenth move\n", level,
                      100.0 * early_walls[level] / walls[level],
                      1.0 * kept_walls[level] / long_games[level]);
    }
    assert_true(early_walls[LEVEL_HASTY] * 10 > walls[LEVEL_HASTY]);
    assert_true(early_walls[LEVEL_BOLD] * 50 < walls[LEVEL_BOLD]);
    assert_true(1.0 * kept_walls[LEVEL_THRIFTY] / long_games[LEVEL_THRIFTY] >
                1.0 * kept_walls[LEVEL_BOLD] / long_games[LEVEL_BOLD] + 1);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rung_is_a_fair_step_above_the_last),
        cmocka_unit_test(scripts_find_them_in_the_same_order),
        cmocka_unit_test(hasty_walls_early_and_thrifty_keeps_walls),
    };

    if (argc > 1) {
        games = (unsigned)strtoul(argv[1], NULL, 10);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
