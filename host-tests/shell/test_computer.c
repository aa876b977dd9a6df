/* The computer's turns, hints and the demonstration. */
#include <string.h>

#include "quoridor/engine/engine.h"
#include "shell/core/thinking.h"
#include "shell/fixture.h"

/* Out of any book, so that the computer has to search. */
#define MIDDLE_GAME "[Blue \"Computer\"] [Level \"5\"] e2 e8 e3 e7 a5h h2v"

static void the_computer_plays_the_engines_move_for_the_seed(void **state) {
    (void)state;
    scripted_seed = 4711;
    start_against_beginner();
    type_moves("e2");
    assert_int_equal(record.length, 2);
    assert_int_equal(thinking_seed, 4711);
    press("u");
    record_advance();
    assert_int_equal(game_choose_move(1, 4711), record.moves[1]);
}

static void a_search_shows_its_progress(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    type_moves("e4");
    assert_int_equal(record.length, 8);
    assert_true(screen_has_said("##."));
    assert_true(screen_has_said(" depth 4: "));
    assert_true(screen_shows("Blue plays "));
}

static void fire_makes_the_computer_move_at_once(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    type_moves("e4");
    const unsigned full_search = engine_status.nodes;
    press("u");
    press_while_busy("a" FIRE, 3);
    type_moves("e4");
    assert_int_equal(record.length, 8);
    assert_true(engine_status.nodes < full_search / 4);
}

static void a_search_can_be_abandoned_and_resumed(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    press_while_busy(ESCAPE, 3);
    type_moves("e4");
    assert_true(screen_shows("Menu"));
    press(ESCAPE);
    assert_true(screen_shows("Paused"));
    assert_moves("e2 e8 e3 e7 a5h h2v e4");
    press(RETURN);
    assert_int_equal(record.length, 8);
}

static void undo_works_during_a_search(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    press_while_busy("u", 3);
    type_moves("e4");
    assert_moves("e2 e8 e3 e7 a5h h2v");
    assert_true(view.has_cursor);
}

static void a_move_typed_during_a_search_waits_for_its_turn(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    type_moves("e4");
    const uint8_t unhurried_move = record.moves[7];
    press("u");
    press_while_busy("b" DELETE "a1h" RETURN "c", 3);
    type_moves("e4");
    assert_int_equal(record.moves[7], unhurried_move);
    assert_string_equal(game_format_move(record.moves[8]), "a1h");
    assert_int_equal(record.length, 10);
    assert_message("Move: c_");
}

static void a_command_drops_what_was_typed_ahead(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    press_while_busy("e5u", 3);
    type_moves("e4");
    assert_message("Taken back");
}

static void the_person_can_resign_during_a_search(void **state) {
    (void)state;
    load_text(MIDDLE_GAME);
    press_while_busy("x", 3);
    type_moves("e4");
    press("y");
    assert_message("Blue wins by resignation");
}

static void a_hint_points_at_a_move_without_playing_it(void **state) {
    (void)state;
    start_two_people();
    type_moves(RED_NEARLY_HOME);
    press("t");
    assert_message("Hint: e9 wins 100%");
    assert_moves(RED_NEARLY_HOME);
    press(RETURN);
    assert_message("Red wins!");
}

static void sides_and_level_change_in_mid_game(void **state) {
    (void)state;
    start_two_people();
    type_moves("e2 e8");
    press("p1l");
    assert_true(screen_shows("Rung 2/11") && screen_shows("Hasty"));
    press("s");
    assert_int_equal(record.length, 3);
    assert_string_equal(game_level_names[record.level - 1], "Hasty");
    assert_true(view.has_cursor);
}

static void two_computers_finish_a_game(void **state) {
    (void)state;
    press("n1s");
    wait_frames(110);
    assert_int_equal(record.length, 5);
    press(FIRE);
    wait_frames(110);
    assert_true(screen_shows("Paused"));
    assert_int_equal(record.length, 5);
    press(FIRE);
    wait_frames(20 * RECORD_MAX_PLIES);
    assert_int_not_equal(record_outcome(), OUTCOME_NONE);
    assert_int_equal(view.celebrations, 1);
}

static void two_computers_take_the_draw(void **state) {
    (void)state;
    /* Each pawn is in a corridor with one move: red's takes it to where it has stood twice. */
    start_two_people();
    load_text("[Position \" / a1 h8 / a1 i9 / 0 0 / 1\"] a2 i8 a1 i9 a2 i8 a1 i9");
    press("p12s");
    wait_frames(100);
    assert_message("The game is drawn");
    assert_false(screen_has_said("Take a draw"));
}

static void the_title_left_alone_plays_a_demonstration(void **state) {
    (void)state;
    wait_frames(1200);
    assert_true(view.is_title);
    wait_frames(200);
    assert_true(screen_shows("Demo"));
    assert_in_range(record.length, 2, 9);
    press(FIRE);
    assert_true(view.is_title);
    press("ns");
    assert_moves("");
    assert_true(view.has_cursor);
    assert_int_equal(record.level, 1);
}

static void the_demonstration_returns_to_the_title(void **state) {
    (void)state;
    wait_frames(1300);
    for (unsigned moves = 0; !view.is_title; ++moves) {
        assert_true(moves <= RECORD_MAX_PLIES + 10);
        wait_frames(30);
    }
    assert_true(screen_shows("New game"));
}

static void a_hint_shows_only_a_chance_that_was_searched(void **state) {
    (void)state;
    load_text("[Position \"a6 / a7 / a7 e3 / 0 1 / 1\"]");
    press("t");
    assert_message("Hint: a8 wins 100%");
    load_text("e2 e8");
    press("t");
    assert_true(screen_shows("Hint: e3 wins "));
    assert_true(engine_status.depth > 1);
}

int run_computer_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_computer_plays_the_engines_move_for_the_seed),
        SHELL_TEST(a_search_shows_its_progress),
        SHELL_TEST(fire_makes_the_computer_move_at_once),
        SHELL_TEST(a_search_can_be_abandoned_and_resumed),
        SHELL_TEST(undo_works_during_a_search),
        SHELL_TEST(a_move_typed_during_a_search_waits_for_its_turn),
        SHELL_TEST(a_command_drops_what_was_typed_ahead),
        SHELL_TEST(the_person_can_resign_during_a_search),
        SHELL_TEST(a_hint_points_at_a_move_without_playing_it),
        SHELL_TEST(sides_and_level_change_in_mid_game),
        SHELL_TEST(two_computers_finish_a_game),
        SHELL_TEST(two_computers_take_the_draw),
        SHELL_TEST(the_title_left_alone_plays_a_demonstration),
        SHELL_TEST(the_demonstration_returns_to_the_title),
        SHELL_TEST(a_hint_shows_only_a_chance_that_was_searched),
    };
    return cmocka_run_group_tests_name("computer", tests, NULL, NULL);
}
