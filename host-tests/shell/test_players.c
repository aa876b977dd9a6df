/* The players' menu, their names and their score. */
#include <string.h>

#include "quoridor/engine/engine.h"
#include "shell/core/players.h"
#include "shell/fixture.h"

#define ALICE_AND_BOB "n2nalice" RETURN "bob" RETURN "s"

static void left_and_right_change_a_value(void **state) {
    (void)state;
    press("n" DOWN DOWN LEFT);
    assert_false(record.is_computer[1]);
    press(DOWN RIGHT JOY_RIGHT JOY_LEFT);
    assert_int_equal(record.level, LEVEL_HASTY);
    press(LEFT LEFT);
    assert_int_equal(record.level, LEVEL_COUNT);
    assert_true(screen_shows("Players"));
}

static void a_name_stays_as_typed_in_the_result_and_in_a_save(void **state) {
    (void)state;
    press("n2nMcDonald" RETURN "JJ\177");
    assert_message("No such letter here: JJ_");
    press(RETURN "se2" RETURN "sg" RETURN);
    assert_non_null(strstr(disk_text("g"), "[Red \"McDonald\"]"));
    press("x2");
    assert_message("McDonald wins by resignation");
    assert_true(players_have_score());
    press("nnal" RETURN RETURN "s");
    load("g");
    assert_string_equal(player_name(0), "McDonald");
    assert_string_equal(player_name(1), "JJ");
}

static void a_save_keeps_each_level(void **state) {
    (void)state;
    for (uint8_t level = 1; level <= OPPONENT_COUNT; ++level) {
        disk_format();
        press("ns");
        record.level = level;
        press("sg" RETURN);
        assert_true((strstr(disk_text("g"), "[LEVEL \"BOLD\"]") != NULL) == (level == LEVEL_BOLD));
        record.level = level % OPPONENT_COUNT + 1;
        load("g");
        assert_int_equal(record.level, level);
        press("q");
    }
}

static void names_are_typed_kept_or_erased(void **state) {
    (void)state;
    press("n2nmary-jo ann" RETURN "computer" RETURN);
    assert_true(screen_shows("Mary-Jo Ann"));
    assert_string_equal(player_name(1), "Person");
    press("n" ESCAPE "al" RETURN);
    assert_string_equal(player_name(0), "Mary-Jo Ann");
    press("n" RETURN DELETE DELETE RETURN);
    assert_string_equal(player_name(1), "Person");
}

static void a_save_keeps_names_and_the_score(void **state) {
    (void)state;
    press(ALICE_AND_BOB "x1x");
    assert_message("Rematch, with sides swapped");
    press("s" RETURN);
    assert_non_null(strstr(disk_text("game1"), "[RED \"BOB\"]\r\n[BLUE \"ALICE\"]\r\n"
                                               "[LEVEL \"1\"]\r\n[SCORE \"1 0\"]\r\n"));
    machine_stop();
    machine_start();
    load("game1");
    assert_string_equal(player_name(0), "Bob");
    assert_int_equal(player_score(0), 1);
    assert_int_equal(player_score(1), 0);
}

static void an_imported_name_is_shown_and_a_refused_file_changes_nobody(void **state) {
    (void)state;
    load_text("[Red \"Alice\"] [Blue \"Bartholomew Featherstone\"] e2");
    assert_string_equal(player_name(0), "Alice");
    assert_string_equal(player_name(1), "Bartholomew");
    const Record before = record;
    load_text("[Red \"Carol\"] [Blue \"Computer\"] [Level \"4\"] e5");
    assert_memory_equal(&record, &before, sizeof record);
}

static void people_without_names_keep_their_sides_and_their_score(void **state) {
    (void)state;
    start_two_people();
    press("x1x");
    assert_message("Rematch");
    assert_int_equal(player_score(1), 1);
}

static void a_new_game_does_not_inherit_a_loaded_games_players(void **state) {
    (void)state;
    load_text("[Red \"Computer\"] [Blue \"Computer\"] [Level \"5\"] e2");
    press("ns");
    assert_true(view.has_cursor);
    assert_true(record.is_computer[1]);
    assert_int_equal(record.level, 1);
}

static void a_finished_game_is_left_without_a_question(void **state) {
    (void)state;
    start_two_people();
    press("x1q");
    assert_true(view.is_title);
}

int run_players_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(left_and_right_change_a_value),
        SHELL_TEST(a_name_stays_as_typed_in_the_result_and_in_a_save),
        SHELL_TEST(a_save_keeps_each_level),
        SHELL_TEST(names_are_typed_kept_or_erased),
        SHELL_TEST(a_save_keeps_names_and_the_score),
        SHELL_TEST(an_imported_name_is_shown_and_a_refused_file_changes_nobody),
        SHELL_TEST(people_without_names_keep_their_sides_and_their_score),
        SHELL_TEST(a_new_game_does_not_inherit_a_loaded_games_players),
        SHELL_TEST(a_finished_game_is_left_without_a_question),
    };

    return cmocka_run_group_tests_name("players", tests, NULL, NULL);
}
