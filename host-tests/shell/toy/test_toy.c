/* The shell serves a game with four sides, a pass, two-byte moves and long positions. */
#include <stdio.h>
#include <string.h>

#include "shell/core/move_list.h"
#include "shell/fixture.h"
#include "shell/toy/suites.h"

#define PASS_FRAMES 100
#define TEN_WORDS   " WORD WORD WORD WORD WORD WORD WORD WORD WORD WORD"

static void start_four_people(void) {
    press("n234s");
}

static const char *listed(unsigned row) {
    move_list_draw(0, 4);
    return screen_row(row) + 24;
}

static void one_person_meets_three_computers(void **state) {
    (void)state;
    press("ns");
    type_moves("a255");
    assert_moves("a255 a511 a511 a511");
    assert_true(screen_has_said("best a511"));
    assert_message("East plays a511");
    press("t");
    assert_int_equal(view.cursor, 511);
    press(RETURN);
    assert_int_equal(record_ply, 8);
    press("u");
    assert_moves("a255 a511 a511 a511");
    press("y");
    assert_int_equal(record_ply, 8);
}

static void the_third_side_wins_and_that_is_no_draw(void **state) {
    (void)state;
    start_four_people();
    type_moves("a1 a240 a9999 a256 a1 a1 a9999 a1 a1 a1 a2");
    assert_message("North wins!");
    assert_int_equal(view.celebrations, 1);
}

static void a_rematch_moves_everyone_up_a_seat(void **state) {
    (void)state;
    press("ns");
    type_moves("a9999 a9999 a2");
    assert_message("South wins!");
    press("x");
    assert_moves("a511 a511 a511");
    press("u");
    assert_message("Nothing to undo");
    assert_moves("a511 a511 a511");
}

static void a_forced_pass_is_announced_and_undone_with_its_cause(void **state) {
    (void)state;
    start_four_people();
    type_moves("a13");
    assert_message("West has no move, and passes");
    assert_moves("a13 pass");
    wait_frames(PASS_FRAMES);
    assert_true(view.has_cursor);
    press("u");
    assert_moves("");
    press("y");
    assert_moves("a13 pass");
}

static void a_computers_pass_stays_on_show_before_play_goes_on(void **state) {
    (void)state;
    press("ns");
    type_moves("a13");
    wait_frames(PASS_FRAMES / 2);
    assert_message("West has no move, and passes");
    wait_frames(PASS_FRAMES);
    assert_moves("a13 pass a511 a511");
}

static void nobody_resigns_among_four(void **state) {
    (void)state;
    start_four_people();
    press("m");
    assert_true(screen_shows("Undo"));
    assert_false(screen_shows("Resign"));
}

static void the_list_numbers_rounds_of_four(void **state) {
    (void)state;
    load_text("[Position \"4\"] a1000 a2000 a3000 a4 a5");
    assert_string_equal(listed(0), " 1.");
    assert_string_equal(listed(1), "           a1000");
    assert_string_equal(listed(2), " 2.  a2000 a3000");
    assert_string_equal(listed(3), "     a4    a5");
}

static void a_save_keeps_seats_wide_moves_a_long_start_and_a_draw(void **state) {
    (void)state;
    load_text("[Position \"2" TEN_WORDS TEN_WORDS "\"] [West \"Person\"] [East \"Person\"]\n"
              "a255 a13 pass a9999");
    assert_message("Loaded text");
    type_moves("a777");
    press("ysgame1" RETURN);
    assert_non_null(strstr(disk_text("game1"), "[WEST \"PERSON\"]\r\n[NORTH \"COMPUTER\"]\r\n"));
    assert_non_null(strstr(disk_text("game1"), "1. A255 A13 PASS A9999\r\n2. A777\r\n1/2-1/2\r\n"));
    machine_stop();
    machine_start();
    load("game1");
    assert_moves("a255 a13 pass a9999 a777");
    assert_string_equal(record.start, "2" TEN_WORDS TEN_WORDS);
    assert_memory_equal(record.is_computer, ((bool[]){false, false, true, false}), GAME_SIDES);
    assert_int_equal(record_outcome(), OUTCOME_DRAW);
}

static void return_during_the_computers_turns_plays_nothing(void **state) {
    (void)state;
    for (unsigned polls = 1; polls < 6; ++polls) {
        press("nys");
        type_moves("a1");
        press("a1");
        press_while_busy(RETURN, polls);
        press(RETURN);
        assert_int_equal(record.length, 2 * GAME_SIDES);
    }
}

static void a_full_history_of_wide_moves_loads(void **state) {
    static char text[(GAME_MAX_PLIES + 1) * sizeof "a1" + sizeof "a300"] = "a300";

    (void)state;
    for (size_t ply = 1; ply < GAME_MAX_PLIES; ++ply) {
        snprintf(text + strlen(text), sizeof " a1", " a1");
    }
    load_text(text);
    assert_moves(text);
    snprintf(text + strlen(text), sizeof " a1", " a1");
    load_text(text);
    assert_message("Move 401, a1: the history is full");
}

static void a_save_of_quoridor_is_refused_by_name(void **state) {
    (void)state;
    disk_put_file("old", "host-tests/cases/saves/format-1.txt");
    load("old");
    assert_true(screen_has_said("That is a game of QUORIDOR"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(one_person_meets_three_computers),
        SHELL_TEST(the_third_side_wins_and_that_is_no_draw),
        SHELL_TEST(a_rematch_moves_everyone_up_a_seat),
        SHELL_TEST(a_forced_pass_is_announced_and_undone_with_its_cause),
        SHELL_TEST(a_computers_pass_stays_on_show_before_play_goes_on),
        SHELL_TEST(nobody_resigns_among_four),
        SHELL_TEST(the_list_numbers_rounds_of_four),
        SHELL_TEST(a_save_keeps_seats_wide_moves_a_long_start_and_a_draw),
        SHELL_TEST(return_during_the_computers_turns_plays_nothing),
        SHELL_TEST(a_full_history_of_wide_moves_loads),
        SHELL_TEST(a_save_of_quoridor_is_refused_by_name),
    };

    return cmocka_run_group_tests_name("a toy game", tests, NULL, NULL) + run_ladder_tests() != 0;
}
