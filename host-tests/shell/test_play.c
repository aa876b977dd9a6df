/* Turns, menus, and the beginning and end of a game. */
#include "shell/core/progress.h"
#include "shell/fixture.h"
#include "shell/shell.h"

static void two_people_play_to_a_win(void **state) {
    (void)state;
    start_two_people();
    type_moves(RED_NEARLY_HOME);
    assert_message("Blue plays d3");
    type_moves("e9");
    assert_message("Red wins!");
    assert_true(screen_shows("rematch"));
    type_moves("d2");
    assert_moves(RED_NEARLY_HOME " e9");
    assert_int_equal(view.celebrations, 1);
}

static void a_bad_typed_move_is_told_what_is_wrong(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"v3", "v3: no such file"},
        {"e0", "e0: no such rank"},
        {"e22", "e22: not a move"},
        {"3e", "3e: not a move"},
        {"e3v", "e3v: crosses a wall"},
        {"f3h", "f3h: overlaps a wall"},
        {"e9h", "e9h: the wall would leave the board"},
    };

    start_two_people();
    type_moves("e3h");
    for (size_t at = 0; at < sizeof cases / sizeof *cases; ++at) {
        screen_forget();
        type_moves(cases[at][0]);
        assert_message(cases[at][1]);
        assert_int_equal(sounds_played[SOUND_REFUSAL], 1);
        assert_moves("e3h");
    }
}

static void typing_can_be_corrected_or_dropped(void **state) {
    (void)state;
    start_two_people();
    press("e7" DELETE);
    assert_message("Move: e_");
    press("2" RETURN "e8" ESCAPE "a" DELETE DELETE);
    assert_moves("e2");
    assert_string_equal(KEY_LINE, "Your turn");
    press("eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee");
    assert_message("Move: eeeeeeeeeeee_");
}

static void the_cursor_plays_only_legal_moves(void **state) {
    (void)state;
    start_two_people();
    press(RETURN);
    assert_true(screen_shows("a1: "));
    assert_moves("");
    press(RIGHT JOY_RIGHT RIGHT FIRE);
    assert_moves("d1");
    press(FIRE_RIGHT FIRE);
    assert_moves("d1 d3v");
}

static void a_joystick_alone_works_the_menus(void **state) {
    (void)state;
    press(JOY_DOWN FIRE JOY_DOWN JOY_DOWN FIRE);
    assert_true(screen_shows(">2 Blue"));
    assert_false(record.is_computer[1]);
    press(FIRE_HELD FIRE_HELD JOY_UP);
    assert_true(screen_shows(">Q Quit game"));
    press(JOY_UP FIRE JOY_DOWN FIRE);
    assert_message("Blue wins by resignation");
    press(FIRE FIRE);
    assert_message("Rematch");
    assert_int_equal(record_outcome(), OUTCOME_NONE);
    press(FIRE_UP);
    assert_true(screen_shows(">T Hint"));
    press(FIRE_UP);
    assert_false(screen_shows("Hint"));
}

static void the_key_line_names_the_device_in_use(void **state) {
    (void)state;
    press(JOY_DOWN);
    assert_string_equal(KEY_LINE, "Up/down:choose  Fire:OK");
    press(UP);
    assert_string_equal(KEY_LINE, "Up/down:choose  Return:OK");
    press(DOWN FIRE FIRE);
    assert_string_equal(KEY_LINE, "Your turn");
}

static void the_title_cannot_be_backed_out_of(void **state) {
    (void)state;
    press(JOY_LEFT);
    press(ESCAPE);
    assert_true(view.is_title);
}

static void a_menu_has_one_pointer_and_wraps(void **state) {
    (void)state;
    press("n" DOWN DOWN);
    assert_true(screen_shows(" 1 Red") && screen_shows(">2 Blue"));
    press(UP UP UP);
    assert_true(screen_shows(" S Start") && screen_shows(">M Sound"));
    press("smm");
    assert_true(view.has_cursor);
}

static void resigning_asks_first_and_can_be_undone(void **state) {
    (void)state;
    start_two_people();
    type_moves("e2");
    press("xn");
    assert_int_equal(record_outcome(), OUTCOME_NONE);
    press("x");
    assert_true(screen_shows("Who resigns?") && screen_shows("1 Red"));
    press("1");
    assert_message("Blue wins by resignation");
    press("u");
    assert_int_equal(record_outcome(), OUTCOME_NONE);
    assert_moves("e2");
}

static void a_handicap_follows_its_player(void **state) {
    (void)state;
    progress.options[3] = 4;
    start_against_beginner();
    assert_string_equal(record.start, " /  / e1 e9 / 10 6 / 1");
    press("xyx");
    assert_string_equal(record.start, " /  / e1 e9 / 6 10 / 1");
    press("nys");
    assert_string_equal(record.start, " /  / e1 e9 / 6 10 / 1");
    press("qyns");
    assert_string_equal(record.start, " /  / e1 e9 / 10 6 / 1");
    load_text("[Position \"a1 / / e1 e9 / 9 4 / 1\"] [Blue \"Computer\"]");
    press("xyx");
    assert_string_equal(record.start, "a1 / / e1 e9 / 9 4 / 1");
}

static void a_rematch_swaps_sides(void **state) {
    (void)state;
    start_against_beginner();
    press("xyx");
    assert_true(record.is_computer[0]);
    assert_false(record.is_computer[1]);
    assert_int_equal(record.length, 1);
    assert_true(view.has_cursor);
}

static void discarding_asks_first(void **state) {
    (void)state;
    start_two_people();
    type_moves("e2");
    for (const char *key = "nlq"; *key; ++key) {
        press((char[]){*key, '\0'});
        assert_message("Discard this game? It is not saved");
        press(RETURN);
        assert_moves("e2");
        assert_true(view.has_cursor);
    }
    press("qy");
    assert_true(view.is_title);
    press("n");
    assert_true(screen_shows("Players"));
}

static void a_new_game_keeps_nothing_of_the_last(void **state) {
    (void)state;
    start_two_people();
    load_text("[Position \"e3 / c6 / e2 e8 / 9 9 / 2\"] e7 d2 e6");
    press("ux1n2s");
    assert_int_equal(record.length, 0);
    assert_int_equal(record_outcome(), OUTCOME_NONE);
    assert_string_equal(record.start, "");
    assert_message("");
    type_moves("e3h e8");
    assert_moves("e3h e8");
    press("s");
    assert_message("Save as: game1_");
}

static void the_third_occurrence_offers_a_draw(void **state) {
    (void)state;
    start_two_people();
    type_moves("e2 e8 e1 e9 e2 e8 e1");
    assert_false(screen_has_said("draw"));
    type_moves("e9");
    assert_message("Third repetition. Take a draw?");
    press("n");
    assert_int_equal(record_outcome(), OUTCOME_NONE);
    type_moves("e2");
    press("y");
    assert_message("The game is drawn");
    assert_int_equal(record.length, 9);
}

static void the_games_own_commands_reach_it(void **state) {
    (void)state;
    start_two_people();
    press("?");
    assert_message("(help)");
    press("w");
    assert_message("(routes)");
    press("mo");
    assert_message("(options)");
    press("k");
    assert_message("(set-up)");
}

static void sound_can_be_turned_off(void **state) {
    (void)state;
    press("nm");
    assert_true(sound_muted);
    assert_true(screen_shows("Off"));
}

static void quit_is_offered_only_where_it_leads_somewhere(void **state) {
    (void)state;
    press("q");
    assert_true(machine_is_running());
    machine_stop();
    shell_can_quit = true;
    machine_start();
    press("q");
    assert_false(machine_is_running());
}

static void the_program_can_open_on_a_given_game(void **state) {
    (void)state;
    machine_stop();
    record = (Record){.level = 2, .verdict = OUTCOME_NONE, .length = 1, .moves = {13}};
    machine_start();
    type_moves("e8");
    assert_moves("e2 e8");
}

int run_play_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(two_people_play_to_a_win),
        SHELL_TEST(a_bad_typed_move_is_told_what_is_wrong),
        SHELL_TEST(typing_can_be_corrected_or_dropped),
        SHELL_TEST(the_cursor_plays_only_legal_moves),
        SHELL_TEST(a_joystick_alone_works_the_menus),
        SHELL_TEST(the_key_line_names_the_device_in_use),
        SHELL_TEST(the_title_cannot_be_backed_out_of),
        SHELL_TEST(a_menu_has_one_pointer_and_wraps),
        SHELL_TEST(resigning_asks_first_and_can_be_undone),
        SHELL_TEST(a_handicap_follows_its_player),
        SHELL_TEST(a_rematch_swaps_sides),
        SHELL_TEST(discarding_asks_first),
        SHELL_TEST(a_new_game_keeps_nothing_of_the_last),
        SHELL_TEST(the_third_occurrence_offers_a_draw),
        SHELL_TEST(the_games_own_commands_reach_it),
        SHELL_TEST(sound_can_be_turned_off),
        SHELL_TEST(quit_is_offered_only_where_it_leads_somewhere),
        SHELL_TEST(the_program_can_open_on_a_given_game),
    };
    return cmocka_run_group_tests_name("play", tests, NULL, NULL);
}
