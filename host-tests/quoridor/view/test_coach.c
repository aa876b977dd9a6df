/* The review, another try, the analysis board, and what the puzzles take from them. */
#include <stdio.h>
#include <string.h>

#include "fixture.h"
#include "quoridor/study/reasons.h"
#include "quoridor/study/review.h"
#include "quoridor/study/words.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/spot.h"
#include "shell/core/ladder.h"

/* Red is a step ahead in a bare race, until it steps back. */
#define THROWN_RACE "[Position \" / / a5 i5 / 0 0 / 1\"] a6 i4 a5 i3 a6 i2 a7 i1"

#define RESIGNED_AHEAD                                                                             \
    "[Blue \"Computer\"] e2 e8 e3 e7 e4 e6 e5 e6h d6 c6h f6 f5v d6 a6h f6 e4h d6 d3v d5 e5 d4 d5 " \
    "d3 d4 d2 c4 e2 g4h e3 h6h 0-1"

static void load_text(const char *text) {
    disk_format();
    disk_put_text("game", text);
    press("l" RETURN);
}

static void open_puzzle(const char *book) {
    disk_format();
    disk_put_text("puzzles", book);
    press("z" RETURN);
}

static void the_end_screen_leads_to_the_mistake_and_a_better_move(void **state) {
    (void)state;
    load_text(THROWN_RACE);
    assert_non_null(strstr(KEY_LINE, "J:review"));
    press("jn");
    assert_message("2. Red a5?? 100% to 0%. Try a7");
    assert_int_equal(cursor, named("a7"));
    assert_shows("no nearer home.");
    assert_shows("a7 is a step");
    press(RIGHT);
    assert_shows("2.  a5??");
    assert_false(screen_shows("no nearer"));
    press("q");
    assert_int_equal(record_ply, 8);
    assert_board_shows_position();
}

static void a_try_with_walls_in_hand_has_room_for_its_keys(void **state) {
    (void)state;
    load_text(RESIGNED_AHEAD);
    press("jy");
    assert_string_equal(KEY_LINE, "Space:wall  Return:play  T:show  M:more");
}

static void a_try_is_held_to_the_better_move(void **state) {
    (void)state;
    load_text("[Position \" / / a6 i8 / 0 0 / 1\"] a5 i7 a4 i6 a3 i5 a2 i4 a1 i3 b1 i2 a1 i1");
    const Record before = record;
    press("j" RIGHT RIGHT "y");
    assert_shows("Find a better");
    assert_false(screen_has_said("Try a"));
    type_moves(game_format_move(record_next_move()));
    assert_non_null(strstr(MESSAGE_LINE, "is 100 points worse"));
    type_moves(game_format_move(review_betters[record_ply]));
    assert_non_null(strstr(MESSAGE_LINE, "is as good"));
    assert_memory_equal(&record, &before, sizeof record);
}

static void a_resignation_is_not_taken_for_a_lost_position(void **state) {
    (void)state;
    load_text(RESIGNED_AHEAD);
    press("j");
    assert_int_equal(review_ply, 0);
    assert_true(review_chance(RED, record.length) >= 75);
    for (unsigned presses = 0; presses < 10; ++presses) {
        press("n");
        assert_int_equal(position.mover, RED); /* never the computer's mistakes */
    }
}

static void a_position_has_one_chance_and_keys_do_not_change_it(void **state) {
    uint8_t undisturbed[RECORD_MAX_PLIES + 1];

    (void)state;
    load_text(RESIGNED_AHEAD);
    press("j");
    memcpy(undisturbed, review_scores, sizeof undisturbed);
    for (uint16_t ply = 0; ply < record.length; ++ply) {
        assert_int_equal(review_betters[ply] == NO_MOVE,
                         review_scores[ply] == review_played_score(ply));
    }
    press("q");
    press_while_busy(RIGHT RIGHT RIGHT, 10);
    press("j");
    assert_message("Replay: move 2 of 15, Red e3");
    assert_memory_equal(undisturbed, review_scores, sizeof undisturbed);
}

static void the_words_count_what_a_wall_does(void **state) {
    (void)state;
    load_text("[Position \" / / e6 a4 / 1 0 / 1\"] h1v a3 e7 a2 e8 a1");
    press("jn");
    assert_shows("h1v wastes a");
    assert_shows("Blue no step.");
}

static void the_words_give_no_credit_for_steps_that_both_moves_gain(void **state) {
    (void)state;
    load_text("e2 e8 e3 e7 e4 e6 e5 e4 d3h");
    press("j");
    record_seek(8);
    review_betters[8] = named("e3h");
    review_betters[9] = NO_MOVE;
    words_row = 0;
    reasons_draw();
    assert_shows("to add 1 to");
    assert_shows("e3h gains no");
}

static void an_opening_is_named_once_it_has_arisen(void **state) {
    (void)state;
    start_game("e2 e8 e3 e7 e4 e6 f1v");
    press("r");
    assert_shows("Shiller opening");
    press(LEFT LEFT);
    assert_false(screen_shows("opening"));
}

static void the_analysis_board_leaves_the_game_as_it_was(void **state) {
    (void)state;
    press("ns");
    type_moves("e2 e3");
    press("u");
    const Record before = record;
    const Position standing = position;
    ladder_stake = LADDER_AT_STAKE;
    press("z");
    type_moves("a1h c1h");
    assert_true(has_wall(named("c1h")));
    assert_board_shows_position();
    press("uuutq");
    assert_memory_equal(&record, &before, sizeof record);
    assert_memory_equal(&position, &standing, sizeof position);
    assert_int_equal(record_ply, 2);
    assert_int_equal(ladder_stake, LADDER_AIDED);
    assert_board_shows_position();
}

static void the_analysis_board_ranks_three_moves(void **state) {
    (void)state;
    load_text("[Red \"Al\"][Blue \"Bo\"][Position \" / / e7 a3 / 0 0 / 1\"]");
    press("z");
    wait_frames(30);
    assert_non_null(strstr(screen_row(16), "e8    100%"));
    assert_non_null(strstr(screen_row(17), " 0%"));
    assert_non_null(strstr(screen_row(18), " 0%"));
    assert_shows("done");
}

static void a_solver_plays_up_the_board_and_may_then_analyse(void **state) {
    (void)state;
    open_puzzle("[Puzzle \"1\"][Position \"//a5 i2/0 0/2\"][Solution \"i1\"]"
                "[Puzzle \"2\"][Position \"//a8 i5/0 0/1\"][Solution \"a9\"]");
    assert_int_equal(orientation, BLUE);
    press("n");
    assert_int_equal(orientation, RED);
    press("z");
    assert_message("Not solved");
    type_moves("a9");
    press("z");
    assert_message("Analysis: move for either side");
    press("q");
    assert_non_null(strstr(MESSAGE_LINE, "No. 2"));
    press("q");
    assert_shows(" 1 of 2");
}

static void a_wrong_move_in_a_middle_game_is_explained_by_the_chances(void **state) {
    (void)state;
    open_puzzle("[Puzzle \"1\"][Position \"h2c3e3g3d4c7e7g7 / g2d5h6 / f5 b6 / 4 5 / 1\"]"
                "[Judged \"yes\"][Solution \"a5h\"]");
    type_moves("a1v");
    press(RETURN);
    assert_non_null(strstr(MESSAGE_LINE, "%. Best play: "));
    assert_non_null(strstr(KEY_LINE, "try again"));
    press("u");
    assert_int_equal(record_ply, 0);
}

int run_coach_tests(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(the_end_screen_leads_to_the_mistake_and_a_better_move),
        VIEW_TEST(a_try_is_held_to_the_better_move),
        VIEW_TEST(a_try_with_walls_in_hand_has_room_for_its_keys),
        VIEW_TEST(a_resignation_is_not_taken_for_a_lost_position),
        VIEW_TEST(a_position_has_one_chance_and_keys_do_not_change_it),
        VIEW_TEST(the_words_count_what_a_wall_does),
        VIEW_TEST(the_words_give_no_credit_for_steps_that_both_moves_gain),
        VIEW_TEST(an_opening_is_named_once_it_has_arisen),
        VIEW_TEST(the_analysis_board_leaves_the_game_as_it_was),
        VIEW_TEST(the_analysis_board_ranks_three_moves),
        VIEW_TEST(a_solver_plays_up_the_board_and_may_then_analyse),
        VIEW_TEST(a_wrong_move_in_a_middle_game_is_explained_by_the_chances),
    };

    return cmocka_run_group_tests_name("The coach", tests, NULL, NULL);
}
