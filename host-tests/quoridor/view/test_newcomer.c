/* What someone new to the game meets: the guided game, the faces and the ladder. */
#include <string.h>

#include "fixture.h"
#include "quoridor/engine/engine.h"
#include "quoridor/view/cursor.h"
#include "shell/core/progress.h"

#define ORIENTATIONS 4

/* In cells: the face on Blue's card. */
#define FACE_COLUMN 36
#define FACE_ROW    8
#define FACE_CELLS  3

/* Which pixels are lit, whatever their colour, boiled down to one number. */
static uint32_t shape_at(int column, int row) {
    uint32_t shape = 0;

    for (int y = 0; y < FACE_CELLS * 8; ++y) {
        for (int x = 0; x < FACE_CELLS * 8; ++x) {
            shape = shape * 31 + (tile_pixel(column * 8 + x, row * 8 + y) != COLOUR_BLACK);
        }
    }
    return shape;
}

static uint32_t blues_face(void) {
    return shape_at(FACE_COLUMN, FACE_ROW);
}

static void guided_step(void) {
    press(RETURN);
    wait_frames(100);
}

static void the_guide_marks_only_what_it_accepts_from_every_side(void **state) {
    (void)state;
    for (int turns = 0; turns < ORIENTATIONS; ++turns) {
        press("f");
        assert_string_equal(squares_with(COLOUR_GREEN), "e2");
        guided_step();
        guided_step();
        guided_step();
        assert_string_equal(squares_with(COLOUR_GREEN), "");
        assert_true(count_in_picture(named("e3h"), COLOUR_LIGHT_GREEN) > 0);
        press(" ");
        assert_int_equal(cursor, named("e3h"));
        type_moves("a7h");
        assert_message("That misses Blue. Aim at the green mark");
        assert_int_equal(cursor, named("a7h"));
        assert_true(count_in_picture(named("e3h"), COLOUR_LIGHT_GREEN) > 0);
        assert_non_null(strstr(KEY_LINE, "M:menu"));
        press("q");
        turn_board();
    }
}

static void only_a_newcomer_is_offered_the_guide_first(void **state) {
    (void)state;
    press(RETURN);
    assert_shows("Take a step");
    press("qnsxyq" RETURN);
    assert_shows("Start play");
}

static void each_opponent_has_one_face_on_its_card_and_on_the_ladder(void **state) {
    uint32_t on_ladder[OPPONENT_COUNT];

    (void)state;
    press("d");
    for (int rung = 0; rung < OPPONENT_COUNT; ++rung) {
        on_ladder[rung] = shape_at(5 + FACE_CELLS * rung, 17 - rung);
        for (int lower = 0; lower < rung; ++lower) {
            assert_int_not_equal(on_ladder[rung], on_ladder[lower]);
        }
    }
    press(RETURN "s");
    for (int rung = 0; rung < OPPONENT_COUNT; ++rung) {
        assert_int_equal(blues_face(), on_ladder[rung]);
        assert_board_shows_position();
        press("qd");
        assert_int_equal(shape_at(5 + FACE_CELLS * rung, 17 - rung), on_ladder[rung]);
        press(ESCAPE "nls");
    }
}

static void a_face_shows_a_win_and_a_loss(void **state) {
    uint32_t calm, glad;

    (void)state;
    press("ns");
    calm = blues_face();
    press("xy");
    glad = blues_face();
    assert_int_not_equal(glad, calm);
    press("jq");
    assert_int_equal(blues_face(), glad);
    press("qf");
    for (int step = 0; step < 3; ++step) {
        guided_step();
    }
    type_moves("e3h");
    wait_frames(100);
    while (winner() == NOBODY) {
        guided_step();
    }
    assert_int_equal(winner(), RED);
    assert_int_not_equal(blues_face(), calm);
    assert_int_not_equal(blues_face(), glad);
}

static void a_handicap_and_the_coach_say_that_the_game_will_not_count(void **state) {
    (void)state;
    press("ns");
    assert_message("");
    press("zq");
    assert_message("Off the ladder: the coach helped");
    press("o1qns");
    assert_message("Off the ladder: uneven start in Options");
    press("xy");
    assert_int_equal(progress.losses[0], 0);
}

int run_newcomer_tests(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(the_guide_marks_only_what_it_accepts_from_every_side),
        VIEW_TEST(only_a_newcomer_is_offered_the_guide_first),
        VIEW_TEST(each_opponent_has_one_face_on_its_card_and_on_the_ladder),
        VIEW_TEST(a_face_shows_a_win_and_a_loss),
        VIEW_TEST(a_handicap_and_the_coach_say_that_the_game_will_not_count),
    };

    return cmocka_run_group_tests_name("newcomer", tests, NULL, NULL);
}
