#include <string.h>

#include "match/opening.h"
#include "match/score.h"
#include "suites.h"

#define OPENINGS 50

static void the_interval_is_wilsons(void **state) {
    Estimate most = score_estimate(&(Score){.wins = {27, 11}, .draws = 2});
    Estimate all = score_estimate(&(Score){.wins = {10, 0}});

    (void)state;
    assert_float_equal(most.share, 0.7F, 0.0001F);
    assert_float_equal(most.low, 0.5457F, 0.0001F);
    assert_float_equal(most.high, 0.8193F, 0.0001F);
    assert_float_equal(all.low, 0.7225F, 0.0001F);
    assert_float_equal(all.high, 1, 0.0001F);
}

static void openings_are_legal_and_all_different(void **state) {
    Opening openings[OPENINGS];

    (void)state;
    make_openings(openings, OPENINGS, 4, 1);
    for (size_t i = 0; i < OPENINGS; ++i) {
        position_reset();
        for (size_t ply = 0; ply < 4; ++ply) {
            assert_int_equal(judge_move(openings[i].moves[ply]), MOVE_LEGAL);
            make_move(openings[i].moves[ply]);
        }
        for (size_t earlier = 0; earlier < i; ++earlier) {
            assert_memory_not_equal(&openings[earlier], &openings[i], sizeof(Opening));
        }
    }
}

static void openings_depend_on_the_seed_but_not_on_their_number(void **state) {
    Opening few[5];
    Opening many[OPENINGS];

    (void)state;
    make_openings(few, COUNT_OF(few), 4, 1);
    make_openings(many, OPENINGS, 4, 1);
    assert_memory_equal(few, many, sizeof few);
    make_openings(many, OPENINGS, 4, 2);
    assert_memory_not_equal(few, many, sizeof few);
}

int test_match(void) {
    const struct CMUnitTest match[] = {
        cmocka_unit_test(the_interval_is_wilsons),
        cmocka_unit_test(openings_are_legal_and_all_different),
        cmocka_unit_test(openings_depend_on_the_seed_but_not_on_their_number),
    };

    return cmocka_run_group_tests(match, NULL, NULL);
}
