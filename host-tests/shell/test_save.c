/* Saving: the format, the names, and every way in which the disk can fail. */
#include <stdio.h>
#include <string.h>

#include "shell/fixture.h"

#define SAMPLE    "host-tests/cases/saves/format-1.txt"
#define OLD_MOVES "e2 e8"
#define NEW_MOVES "e2 e8 e3h c6v"

/* The rename, and opening and closing the draft to see that it has gone. */
#define STEPS_FROM_RENAMING 3

static char old_save[256];

/* Leaves OLD_MOVES saved as "game", and NEW_MOVES on the board. */
static void prepare_overwrite(void) {
    machine_stop();
    disk_format();
    machine_start();
    start_two_people();
    type_moves(OLD_MOVES);
    press("sgame" RETURN);
    snprintf(old_save, sizeof old_save, "%s", disk_text("game"));
    type_moves("e3h c6v");
    disk.steps = 0;
}

static void overwrite(void) {
    press("s" RETURN);
    if (machine_is_running() && screen_shows("Replace")) {
        press("y");
    }
}

static void assert_nothing_lost(void) {
    assert_moves(NEW_MOVES);
    assert_string_equal(disk_text("game"), old_save);
    assert_int_equal(disk_file_count(), 1);
}

static void the_kept_sample_loads_and_is_written_the_same(void **state) {
    (void)state;
    disk_put_file("sample", SAMPLE);
    load("sample");
    assert_moves("e7 e3 e6 d5h f6");
    assert_string_equal(record.start, "E3 / C6 / E2 E8 / 9 9 / 2");
    assert_true(record.is_computer[1] && !record.is_computer[0]);
    assert_int_equal(record.level, 4);
    assert_message("Blue wins by resignation");
    press("scopy" RETURN);
    assert_string_equal(disk_text("copy"), disk_text("sample"));
}

static void each_result_survives_a_save(void **state) {
    (void)state;
    static const char *const games[] = {"e2 1-0", "e2 e8 0-1", "e2 1/2-1/2", "e2 *"};

    for (int outcome = 0; outcome <= OUTCOME_NONE; ++outcome) {
        disk_format();
        load_text(games[outcome]);
        press("sgame" RETURN "q");
        load("game");
        assert_int_equal(record_outcome(), outcome);
    }
}

static void a_save_holds_the_game_as_shown(void **state) {
    (void)state;
    start_two_people();
    type_moves(NEW_MOVES);
    press("x1uusgame" RETURN "q");
    assert_true(view.is_title);
    load("game");
    assert_moves("e2 e8 e3h");
    assert_int_equal(record_outcome(), OUTCOME_NONE);
}

static void a_joystick_can_spell_a_name(void **state) {
    (void)state;
    start_two_people();
    press("s" JOY_UP FIRE);
    assert_message("Saved as game2");
    press("s" JOY_LEFT JOY_LEFT JOY_LEFT JOY_LEFT JOY_LEFT);
    press(JOY_UP JOY_UP JOY_RIGHT JOY_DOWN JOY_RIGHT JOY_RIGHT JOY_LEFT JOY_DOWN JOY_UP FIRE);
    assert_message("Saved as b9a");
    assert_non_null(disk_text("b9a"));
}

static void names_that_a_drive_would_misread_are_refused(void **state) {
    (void)state;
    static const char *const names[] = {"@game", "a*", "a?", "0:a", "a,s", "../a", " a", "a.new"};

    start_two_people();
    for (size_t at = 0; at < sizeof names / sizeof *names; ++at) {
        press("s");
        press(names[at]);
        press(RETURN);
        assert_message("Use letters, digits, spaces and -");
    }
    press("s " RETURN "sgame" ESCAPE);
    assert_int_equal(disk_file_count(), 0);
}

static void the_name_offered_is_free_and_another_games_save_is_named(void **state) {
    (void)state;
    disk_put_text("game1", "[FORMAT \"1\"]\r\n[GAME \"LINE\"]\r\n");
    disk_put_text("game7.new", "");
    start_two_people();
    press("s");
    assert_message("Save as: game8_");
    press("game1" RETURN);
    assert_message("Replace this game of LINE?");
}

static void a_save_is_deleted_only_when_the_player_agrees(void **state) {
    (void)state;
    prepare_overwrite();
    press("lyd" RETURN);
    assert_message("Delete game, QUORIDOR?");
    press(RETURN);
    assert_nothing_lost();
    press("lyd" RETURN "y");
    assert_message("Deleted game");
    assert_int_equal(disk_file_count(), 0);
    assert_moves(NEW_MOVES);
}

static void overwriting_asks_first(void **state) {
    (void)state;
    prepare_overwrite();
    press("s");
    assert_message("Save as: game_");
    press(RETURN);
    assert_message("Replace this game of QUORIDOR?");
    press(RETURN);
    assert_message("Not saved");
    assert_nothing_lost();
    overwrite();
    assert_message("Saved as game");
    assert_int_equal(disk_file_count(), 1);
    load("game");
    assert_moves(NEW_MOVES);
}

static void a_program_is_never_replaced(void **state) {
    (void)state;
    disk.program = "corridor";
    start_two_people();
    press("scorridor" RETURN);
    assert_message("That name is taken");
    assert_int_equal(disk_file_count(), 0);
}

static void the_puzzle_book_is_never_replaced(void **state) {
    (void)state;
    disk_put_text("puzzles", "the book");
    start_two_people();
    press("spuzzles " RETURN);
    assert_message("That name is taken");
    assert_string_equal(disk_text("puzzles"), "the book");
}

static void the_name_offered_is_one_that_can_be_saved(void **state) {
    (void)state;
    disk_put_text("final.txt", "e2");
    load("final.txt");
    press(RETURN "s" RETURN);
    assert_message("Saved as final");
}

static void each_disk_fault_has_a_message_and_loses_nothing(void **state) {
    (void)state;
    static const struct {
        DiskFaults faults;
        const char *message;
    } cases[] = {
        {{.room = 999, .broken = FILE_NO_DRIVE}, "No disk drive answers"},
        {{.room = 999, .broken = FILE_NO_DISK}, "No disk in the drive"},
        {{.room = 999, .is_protected = true}, "The disk is write-protected"},
        {{.room = 50}, "The disk is full"},
        {{.room = 999, .writes_zeros = true}, "Disk error"},
    };

    for (size_t at = 0; at < sizeof cases / sizeof *cases; ++at) {
        prepare_overwrite();
        disk = cases[at].faults;
        overwrite();
        assert_message(cases[at].message);
        assert_nothing_lost();
        press("n");
        assert_true(screen_shows("Discard"));
    }
}

/* After a restart the player finds one of the two games, and can save under the name again. */
static bool assert_old_or_new_survives(void) {
    machine_stop();
    disk.failing_step = disk.power_cut_step = 0;
    machine_start();
    load(disk_text("game") ? "game" : "game.new");
    const bool is_new = !strcmp(moves_made(), NEW_MOVES);
    assert_moves(is_new ? NEW_MOVES : OLD_MOVES);
    assert_non_null(disk_text("game"));
    overwrite();
    assert_message("Saved as game");
    assert_int_equal(disk_file_count(), 1);
    return is_new;
}

static unsigned count_overwrite_steps(void) {
    prepare_overwrite();
    overwrite();
    assert_true(disk.steps > 2 * strlen(old_save));
    return disk.steps;
}

static void a_power_cut_at_any_step_of_an_overwrite_loses_nothing(void **state) {
    (void)state;
    const unsigned steps = count_overwrite_steps();

    for (unsigned step = 1; step <= steps; ++step) {
        prepare_overwrite();
        disk.power_cut_step = step;
        overwrite();
        assert_false(machine_is_running());
        assert_int_equal(assert_old_or_new_survives(), step > steps - STEPS_FROM_RENAMING);
    }
}

static void an_error_at_any_step_of_an_overwrite_loses_nothing(void **state) {
    (void)state;
    const unsigned steps = count_overwrite_steps();
    const unsigned renaming = steps - STEPS_FROM_RENAMING + 1;

    for (unsigned step = 1; step <= steps; ++step) {
        prepare_overwrite();
        disk.failing_step = step;
        overwrite();
        const bool is_saved = screen_shows("Saved as game");

        assert_true(is_saved || screen_shows("Disk error"));
        assert_moves(NEW_MOVES);
        assert_int_equal(assert_old_or_new_survives(), is_saved || step >= renaming);
    }
}

static void saving_over_a_stranded_draft_asks_first(void **state) {
    (void)state;
    disk_put_text("game.new", OLD_MOVES);
    start_two_people();
    press("sgame" RETURN "n");
    assert_string_equal(disk_text("game"), OLD_MOVES);
}

static void a_drive_that_cannot_rename_saves_all_the_same(void **state) {
    (void)state;
    disk.cannot_rename = true;
    disk.program = "corridor";
    start_two_people();
    press("scorridor" RETURN);
    assert_message("That name is taken");
    for (int again = 0; again < 2; ++again) {
        type_moves(again ? "e3h c6v" : OLD_MOVES);
        press(again ? "s" RETURN "y" : "sgame" RETURN);
        assert_message("Saved as game");
        assert_int_equal(disk_file_count(), 1);
    }
    load("game");
    assert_moves(NEW_MOVES);
}

/* A whole copy is known by its check, as the program knows it. */
static bool holds_a_whole_save(const char *name) {
    const char *check = disk_text(name) ? strstr(disk_text(name), "# CHECK ") : NULL;

    return check && strchr(check, '\r');
}

/* Switches on with the disk as it is, and saves over "game" until the power goes at `step`. False
 * if the save was done before that. */
static bool is_cut_while_saving(unsigned step) {
    machine_stop();
    disk.power_cut_step = 0;
    machine_start();
    start_two_people();
    disk.steps = 0;
    disk.power_cut_step = step;
    press("sgame" RETURN);
    if (machine_is_running()) {
        press("y"); /* it must have asked */
    }
    assert_true(holds_a_whole_save("game") || holds_a_whole_save("game.new"));
    return !machine_is_running();
}

static bool is_cut_on_a_fresh_disk(unsigned step) {
    disk_format();
    disk.cannot_rename = true;
    disk_put_text("game", old_save);
    return is_cut_while_saving(step);
}

static void assert_saved_alone(void) {
    assert_message("Saved as game");
    assert_true(holds_a_whole_save("game"));
    assert_int_equal(disk_file_count(), 1);
}

/* The second cut comes at every step after each kind of state that the first can leave. */
static void without_renaming_neither_one_power_cut_nor_two_lose_the_save(void **state) {
    (void)state;
    bool was_seen[3][3] = {0};
    unsigned kinds = 0;

    prepare_overwrite();
    for (unsigned first = 1; is_cut_on_a_fresh_disk(first); ++first) {
        bool *is_known = &was_seen[!!disk_text("game") + holds_a_whole_save("game")]
                                  [!!disk_text("game.new") + holds_a_whole_save("game.new")];

        for (unsigned second = 1; is_cut_while_saving(*is_known ? 0 : second); ++second) {
            assert_false(is_cut_while_saving(0));
            assert_saved_alone();
            is_cut_on_a_fresh_disk(first);
        }
        assert_saved_alone();
        kinds += !*is_known;
        *is_known = true;
    }
    assert_int_equal(kinds, 5);
}

int run_save_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_kept_sample_loads_and_is_written_the_same),
        SHELL_TEST(each_result_survives_a_save),
        SHELL_TEST(a_save_holds_the_game_as_shown),
        SHELL_TEST(a_joystick_can_spell_a_name),
        SHELL_TEST(names_that_a_drive_would_misread_are_refused),
        SHELL_TEST(the_name_offered_is_free_and_another_games_save_is_named),
        SHELL_TEST(a_save_is_deleted_only_when_the_player_agrees),
        SHELL_TEST(overwriting_asks_first),
        SHELL_TEST(a_program_is_never_replaced),
        SHELL_TEST(the_puzzle_book_is_never_replaced),
        SHELL_TEST(the_name_offered_is_one_that_can_be_saved),
        SHELL_TEST(each_disk_fault_has_a_message_and_loses_nothing),
        SHELL_TEST(a_power_cut_at_any_step_of_an_overwrite_loses_nothing),
        SHELL_TEST(an_error_at_any_step_of_an_overwrite_loses_nothing),
        SHELL_TEST(a_drive_that_cannot_rename_saves_all_the_same),
        SHELL_TEST(without_renaming_neither_one_power_cut_nor_two_lose_the_save),
        SHELL_TEST(saving_over_a_stranded_draft_asks_first),
    };
    return cmocka_run_group_tests_name("save", tests, NULL, NULL);
}
