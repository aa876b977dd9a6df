/* Undo, redo and replay. */
#include <string.h>

#include "quoridor/rules/rules.h"
#include "shell/fixture.h"

static void undo_and_redo_restore_the_position(void **state) {
    (void)state;
    start_two_people();
    const Position start = position;
    type_moves("e2 e8 e3h c6v");
    const Position end = position;
    press("uuuu");
    assert_memory_equal(&position, &start, sizeof position);
    press("u");
    assert_message("Nothing to undo");
    press("yyyyy");
    assert_message("Nothing to redo");
    assert_memory_equal(&position, &end, sizeof position);
    assert_moves("e2 e8 e3h c6v");
}

static void a_new_move_replaces_what_could_be_redone(void **state) {
    (void)state;
    start_two_people();
    type_moves("e2 e8 e3");
    press("uu");
    type_moves("d9");
    press("y");
    assert_moves("e2 d9");
}

static void undo_returns_to_the_persons_turn(void **state) {
    (void)state;
    start_against_beginner();
    type_moves("e2 d2");
    assert_int_equal(record_ply, 4);
    press("u");
    assert_int_equal(record_ply, 2);
    press("uy");
    assert_int_equal(record_ply, 2);
    assert_int_equal(record.length, 4);
}

static void the_computers_opening_move_is_not_undone(void **state) {
    (void)state;
    press("n12s");
    press("u");
    assert_message("Nothing to undo");
    assert_int_equal(record_ply, 1);
}

static void a_win_can_be_taken_back(void **state) {
    (void)state;
    load_text("[Blue \"Computer\"]" RED_NEARLY_HOME " e9");
    press("u");
    assert_moves(RED_NEARLY_HOME);
    press("y");
    assert_message("Red wins!");
    press("y");
    assert_message("Nothing to redo");
}

static void a_full_history_says_so_and_loses_nothing(void **state) {
    (void)state;
    start_two_people();
    load_text(shuffling_moves(RECORD_MAX_PLIES - 4));
    type_moves("d1 d9 c1 c9");
    assert_message("The history is full: no more moves fit");
    press("b1");
    assert_int_equal(record.length, RECORD_MAX_PLIES);
    press("sall" RETURN);
    assert_message("Saved as all");
    const Record whole = record;
    for (unsigned ply = 0; ply < RECORD_MAX_PLIES; ++ply) {
        press("u");
    }
    assert_moves("");
    load("all");
    assert_memory_equal(&record, &whole, sizeof record);
}

static void replay_steps_and_never_changes_the_record(void **state) {
    (void)state;
    load_text(RED_NEARLY_HOME " e9");
    const Record before = record;
    press("r" LEFT);
    assert_message("Replay: move 0 of 8");
    press(RIGHT JOY_RIGHT RIGHT LEFT);
    assert_moves("e2 d9");
    press(DOWN RIGHT);
    assert_message("Replay: move 8 of 8, Red e9");
    press("f");
    assert_moves("");
    press(FIRE JOY_DOWN JOY_DOWN FIRE);
    assert_message("Replay: move 8 of 8, Red e9");
    press(UP "e2" ESCAPE);
    assert_int_equal(record_ply, 15);
    assert_memory_equal(&record, &before, sizeof record);
    assert_message("Red wins!");
}

static void replay_plays_by_itself_until_a_key(void **state) {
    (void)state;
    load_text(RED_NEARLY_HOME " e9");
    press("r" FIRE FIRE);
    wait_frames(100);
    assert_message("Replay: move 2 of 8, Red e3");
    press(FIRE);
    wait_frames(100);
    assert_message("Replay: move 2 of 8, Red e3");
    press(" ");
    wait_frames(2000);
    assert_message("Replay: move 8 of 8, Red e9");
    press("t");
    wait_frames(100);
    assert_message("Replay: move 1 of 8, Blue d9");
}

static void play_goes_on_from_a_replayed_position(void **state) {
    (void)state;
    start_two_people();
    type_moves("e2 e8 e3 e7");
    press("r");
    assert_message("Replay: move 2 of 2, Blue e7");
    press(LEFT LEFT "p");
    assert_int_equal(record.length, 4);
    type_moves("d2");
    assert_moves("e2 e8 d2");
    assert_int_equal(record.length, 3);
}

int run_history_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(undo_and_redo_restore_the_position),
        SHELL_TEST(a_new_move_replaces_what_could_be_redone),
        SHELL_TEST(undo_returns_to_the_persons_turn),
        SHELL_TEST(the_computers_opening_move_is_not_undone),
        SHELL_TEST(a_win_can_be_taken_back),
        SHELL_TEST(a_full_history_says_so_and_loses_nothing),
        SHELL_TEST(replay_steps_and_never_changes_the_record),
        SHELL_TEST(replay_plays_by_itself_until_a_key),
        SHELL_TEST(play_goes_on_from_a_replayed_position),
    };
    return cmocka_run_group_tests_name("history", tests, NULL, NULL);
}
