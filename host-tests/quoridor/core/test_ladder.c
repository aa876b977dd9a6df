/* The ladder's lower rungs: even steps, in one order whoever climbs, and mistakes like a person's.
 * With an argument they play the scripts, and otherwise each other. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "children.h"
#include "playout/playout.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/nearest_move.h"

#define GAMES 1000

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Where two rungs both beat a script nearly every time, either may be this far ahead by chance. */
#define CEILING 95.0
#define NOISE   2.0

static const uint8_t rungs[] = {1, LEVEL_HASTY, LEVEL_DREAMY, LEVEL_THRIFTY, LEVEL_BOLD, 2, 3};
static const Child children[] = {child_blocks_when_behind, child_scatters_walls,
                                 child_counts_steps};

static Playout playout;

/* What a level has done in all its games. */
typedef struct {
    unsigned walls;
    unsigned early_walls;    /* in its first three moves */
    unsigned late_walls;     /* with the other pawn within three steps of home */
    unsigned guarding_walls; /* which do not lengthen the other route */
    unsigned threats;    /* the other pawn was as near as that, and one wall would turn the race */
    unsigned overlooked; /* and it stepped */
} Habits;

static Habits habits[OPPONENT_COUNT + 1];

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

/* The mover is behind, and one wall would put it ahead. */
static bool can_turn_race(uint8_t distance) {
    uint8_t own = position.mover;

    if (shortest_distance(own) <= distance) {
        return false;
    }
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (judge_move(wall) == MOVE_LEGAL &&
            distance_after(wall, own) < distance_after(wall, OPPONENT(own))) {
            return true;
        }
    }
    return false;
}

static void note(Habits *seen, Move move) {
    uint8_t other = OPPONENT(position.mover);
    uint8_t distance = shortest_distance(other);

    if (IS_WALL(move)) {
        ++seen->walls;
        seen->early_walls += playout.game.count < 6;
        seen->late_walls += distance <= 3;
        seen->guarding_walls += distance_after(move, other) == distance;
    }
    if (distance <= 3 && can_turn_race(distance)) {
        ++seen->threats;
        seen->overlooked += !IS_WALL(move);
    }
}

static Move choose(uint8_t level, unsigned game) {
    Move move = engine_choose(&playout.game, level, (uint16_t)(game * 977 + level));

    if (level > LEVEL_COUNT) {
        assert_is_plain(move);
    }
    note(habits + level, move);
    return move;
}

/* In per cent, from each side in turn, against a script or else against another level. */
static double score(uint8_t level, Child child, uint8_t rival) {
    unsigned halves = 0;

    for (unsigned game = 0; game < GAMES; ++game) {
        uint8_t side = game % 2;

        children_seed(game);
        for (playout_begin(&playout); playout_is_on(&playout, PLAYOUT_MAX_PLIES);) {
            playout_move(&playout, position.mover == side ? choose(level, game)
                                   : child                ? child()
                                                          : choose(rival, game));
        }
        halves += winner() == side ? 2 : winner() == NOBODY;
    }
    return 50.0 * halves / GAMES;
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

#define SHARE(level, part, whole) (100 * habits[level].part / habits[level].whole)

/* Of the games above. */
static void each_has_its_own_habit(void **state) {
    (void)state;
    for (size_t rung = 0; rung < COUNT(rungs); ++rung) {
        uint8_t level = rungs[rung];

        print_message("level %u: walls %u%% early, %u%% late, %u%% guarding; %u%% of threats "
                      "overlooked\n",
                      level, SHARE(level, early_walls, walls), SHARE(level, late_walls, walls),
                      SHARE(level, guarding_walls, walls), SHARE(level, overlooked, threats));
    }
    assert_in_range(SHARE(LEVEL_HASTY, early_walls, walls), 15, 100);
    assert_in_range(SHARE(LEVEL_DREAMY, early_walls, walls), 0, 3);
    assert_in_range(SHARE(LEVEL_DREAMY, overlooked, threats), 45, 100);
    assert_in_range(SHARE(LEVEL_BOLD, overlooked, threats), 0, 35);
    assert_true(SHARE(LEVEL_THRIFTY, late_walls, walls) >
                SHARE(LEVEL_BOLD, late_walls, walls) + 20);
    assert_int_equal(habits[LEVEL_BOLD].guarding_walls, 0);
    assert_in_range(SHARE(2, guarding_walls, walls), 5, 100);
}

int main(int argc, char **argv) {
    const struct CMUnitTest steps[] = {cmocka_unit_test(each_rung_is_a_fair_step_above_the_last),
                                       cmocka_unit_test(each_has_its_own_habit)};
    const struct CMUnitTest scripts[] = {cmocka_unit_test(scripts_find_them_in_the_same_order)};

    (void)argv;
    return argc > 1 ? cmocka_run_group_tests(scripts, NULL, NULL)
                    : cmocka_run_group_tests(steps, NULL, NULL);
}
