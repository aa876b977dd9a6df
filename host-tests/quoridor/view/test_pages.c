/* The title, the help, the options and the set-up mode. */
#include <string.h>

#include "fixture.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/view/spot.h"

static void assert_position(const char *expected) {
    char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    assert_string_equal(text, expected);
    assert_board_shows_position();
}

static int length_of(const uint8_t *part) {
    int fiftieths = 0;

    for (; *part != SOUND_END; part += 2) {
        assert_in_range(part[0], 12, 82);
        fiftieths += part[1];
    }
    return fiftieths;
}

static void the_title_credits_the_game_and_plays_until_it_is_left(void **state) {
    (void)state;
    assert_shows("unofficial");
    assert_shows("Mirko Marchesi");
    assert_shows("Gigamic");
    assert_non_null(tune_parts[0]);
    assert_int_equal(length_of(tune_parts[0]), length_of(tune_parts[1]));
    start_game("");
    assert_null(tune_parts[0]);
    assert_board_shows_position();
}

static void the_demo_has_the_boards_tiles(void **state) {
    (void)state;
    wait_frames(1500);
    assert_true(record_ply > 2);
    assert_board_shows_position();
    press(FIRE);
    assert_shows("Mirko Marchesi");
}

static void a_mode_asks_for_the_disk_and_goes_on_with_it_or_without(void **state) {
    (void)state;
    start_game("e2 e3h");
    disk.mode_status = FILE_NO_DISK;
    for (const char *key = "?ok"; *key; ++key) {
        press(LEFT);
        press((char[]){*key, '\0'});
        press(RETURN);
        assert_message("Put in the Corridor disk");
        press(ESCAPE);
        assert_position("e3 /  / e2 e9 / 10 9 / 1");
    }
    press("qy");
    assert_shows("New game");
    start_game("e2");
    assert_position(" /  / e2 e9 / 10 10 / 2");
    press("?");
    disk.mode_status = FILE_OK;
    press(RETURN);
    assert_shows("The race");
}

static void help_draws_each_kind_of_move_by_the_rules(void **state) {
    static const char *const pages[][2] = {{"The race", ""},
                                           {"Steps", "e3 d4 e5"},
                                           {"Jumps", "e3 d4 f4 e6"},
                                           {"Jumps aside", "e3 d4 f4 d5 f5"},
                                           {"Walls", ""}};

    (void)state;
    press("?");
    for (size_t i = 0; i < sizeof pages / sizeof pages[0]; ++i) {
        assert_non_null(strstr(screen_row(0), pages[i][0]));
        assert_string_equal(squares_with(COLOUR_GREEN), pages[i][1]);
        assert_board_shows_position();
        press(FIRE);
    }
    assert_non_null(strstr(squares_with(COLOUR_PURPLE), "b7"));
    press(LEFT);
    assert_message("How to play: page 5 of 9");
}

static void help_leaves_the_game_as_it_was(void **state) {
    (void)state;
    start_game("e2 e8 e3h");
    press("?" RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT);
    assert_shows("other moves.");
    press(RIGHT);
    assert_position("e3 /  / e2 e8 / 9 10 / 2");
    press("?" RIGHT RIGHT RIGHT RIGHT RIGHT FIRE_HELD);
    assert_position("e3 /  / e2 e8 / 9 10 / 2");
    assert_string_equal(squares_with(COLOUR_PURPLE), "");
}

static void the_options_set_a_handicap_and_who_starts_the_next_game(void **state) {
    (void)state;
    start_game("e2");
    press("o1112fq");
    assert_position(" /  / e2 e9 / 10 10 / 2");
    press("nys");
    assert_position(" /  / e1 e9 / 7 9 / 2");
    type_moves("e8 e2");
    assert_shows("1.       e8");
    assert_shows("2.  e2");
}

static void a_hand_goes_round_from_none_to_ten(void **state) {
    (void)state;
    press("o2222211111111111q");
    start_game("");
    assert_position(" /  / e1 e9 / 10 5 / 1");
}

static void left_and_right_change_a_value_and_never_leave(void **state) {
    (void)state;
    press("o" LEFT DOWN LEFT LEFT LEFT RIGHT DOWN RIGHT RIGHT DOWN DOWN LEFT);
    assert_shows("The right");
    press("q");
    start_game("");
    assert_position(" /  / e1 e9 / 8 1 / 1");
    assert_int_equal(orientation, RED_AT_RIGHT);
}

static void the_options_work_by_joystick(void **state) {
    (void)state;
    press("o" JOY_UP FIRE JOY_UP FIRE);
    assert_true(sound_muted);
    assert_int_equal(orientation, RED_AT_TOP);
    assert_shows("The top");
}

static void set_up_starts_a_game_from_typed_places(void **state) {
    (void)state;
    press("k");
    type_moves("c3");
    press(" ");
    type_moves("g6 e3h c6v a1h a1h");
    press("m11fp2s");
    assert_position("e3 / c6 / c3 g6 / 7 9 / 2");
    type_moves("g5");
    press("u");
    assert_position("e3 / c6 / c3 g6 / 7 9 / 2");
}

static void set_up_works_by_joystick(void **state) {
    (void)state;
    press("k" JOY_UP FIRE FIRE_RIGHT JOY_LEFT FIRE FIRE_RIGHT FIRE FIRE_HELD FIRE "2s");
    assert_position("d8 /  / e2 d9 / 9 10 / 1");
}

static void assert_set_up_refuses(const char *name, const char *reason) {
    Position before = position;

    screen_forget();
    type_moves(name);
    assert_non_null(strstr(MESSAGE_LINE, reason));
    assert_int_equal(sounds_played[SOUND_REFUSAL], 1);
    assert_memory_equal(&position, &before, sizeof before);
}

static void set_up_refuses_what_is_not_legal(void **state) {
    (void)state;
    press("k");
    type_moves("a1h b1v d8v f8v");
    assert_set_up_refuses("a1", "no way to the goal");
    assert_set_up_refuses("a9", "would have won");
    assert_set_up_refuses("a1v", "crosses");
    assert_set_up_refuses("z1", "file");
    assert_set_up_refuses("e7h", "e7h");
    assert_string_equal(squares_with(COLOUR_PURPLE), "e8 f8 e9 f9");
    type_moves("a2h c2h e2h g2h a3h c3h e3h g3h a4h c4h e4h g4h a5h c5h e5h g5h");
    assert_set_up_refuses("a6h", "all 20 walls");
    press("p2s");
    assert_int_equal(walls_on_board(), MAX_WALLS);
    assert_int_equal(position.walls_left[RED] + position.walls_left[BLUE], 0);
}

static void set_up_gives_one_side_up_to_twenty_walls(void **state) {
    (void)state;
    press("km222222222211111111111p2s");
    assert_position(" /  / e1 e9 / 20 0 / 1");
}

static void set_up_keeps_the_game_unless_the_player_agrees(void **state) {
    (void)state;
    start_game("e2 e3h");
    press("k");
    type_moves("a5 e3h");
    press("pn");
    assert_position(" /  / a5 e9 / 10 10 / 1");
    press("mq");
    assert_position("e3 /  / e2 e9 / 10 9 / 1");
    assert_int_equal(record_ply, 2);
}

static void set_up_does_not_start_from_a_won_game(void **state) {
    (void)state;
    start_game("e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9");
    press("kp");
    assert_message("Not yet: a pawn is on its goal");
    press("mcpys");
    assert_position(" /  / e1 e9 / 10 10 / 1");
}

int run_page_tests(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(the_title_credits_the_game_and_plays_until_it_is_left),
        VIEW_TEST(the_demo_has_the_boards_tiles),
        VIEW_TEST(a_mode_asks_for_the_disk_and_goes_on_with_it_or_without),
        VIEW_TEST(help_draws_each_kind_of_move_by_the_rules),
        VIEW_TEST(help_leaves_the_game_as_it_was),
        VIEW_TEST(the_options_set_a_handicap_and_who_starts_the_next_game),
        VIEW_TEST(a_hand_goes_round_from_none_to_ten),
        VIEW_TEST(left_and_right_change_a_value_and_never_leave),
        VIEW_TEST(the_options_work_by_joystick),
        VIEW_TEST(set_up_starts_a_game_from_typed_places),
        VIEW_TEST(set_up_works_by_joystick),
        VIEW_TEST(set_up_refuses_what_is_not_legal),
        VIEW_TEST(set_up_gives_one_side_up_to_twenty_walls),
        VIEW_TEST(set_up_keeps_the_game_unless_the_player_agrees),
        VIEW_TEST(set_up_does_not_start_from_a_won_game),
    };

    return cmocka_run_group_tests_name("pages", tests, NULL, NULL);
}
