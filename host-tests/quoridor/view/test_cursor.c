/* The cursor: where it goes, how it looks, and what it says. */
#include <string.h>

#include "fixture.h"
#include "quoridor/core/random_game.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/spot.h"
#include "quoridor_art.h"

#define CURSOR (display.sprites[SLOT_CURSOR])

static void assert_cursor(const char *name) {
    Box box = box_of(named(name));

    assert_int_equal(cursor, named(name));
    assert_int_equal(CURSOR.x, box.x - 2);
    assert_int_equal(CURSOR.y, box.y - 2);
}

static void fire_alone_steps_forward_in_each_orientation(void **state) {
    (void)state;
    start_game("");
    for (int step = 1; step <= 3; ++step) {
        turn_board();
        press(FIRE FIRE);
        assert_int_equal(position.pawn[RED], SQUARE_AT(4, step));
        assert_int_equal(position.pawn[BLUE], SQUARE_AT(4, 8 - step));
    }
}

static void assert_walks_round(const char *key, int right, int down) {
    int places = IS_WALL(cursor) ? 8 : 9;
    Box start = box_of(cursor);
    int wraps = 0;

    for (int step = 0; step < places; ++step) {
        Box from = box_of(cursor);

        press(key);
        Box to = box_of(cursor);
        int stride = (to.x - from.x) * right + (to.y - from.y) * down > 0 ? 1 : 1 - places;
        wraps += stride < 0;
        assert_int_equal(to.x, from.x + stride * right * COLUMN_PITCH);
        assert_int_equal(to.y, from.y + stride * down * ROW_PITCH);
        assert_int_equal(to.width, start.width);
        assert_int_equal(CURSOR.x, to.x - 2);
        assert_int_equal(CURSOR.y, to.y - 2);
    }
    assert_int_equal(wraps, 1);
}

static void the_keys_follow_the_screen_and_wrap_round(void **state) {
    (void)state;
    start_game("");
    for (int turn = 0; turn < ORIENTATION_COUNT; ++turn) {
        for (int mode = 0; mode < SPOT_KINDS; ++mode) {
            assert_walks_round(UP, 0, -1);
            assert_walks_round(JOY_DOWN, 0, 1);
            assert_walks_round(JOY_LEFT, -1, 0);
            assert_walks_round(RIGHT, 1, 0);
            press(" ");
        }
        turn_board();
    }
}

static void space_goes_round_the_three_modes(void **state) {
    (void)state;
    start_game("");
    assert_cursor("e2");
    press(" ");
    assert_cursor("e1h");
    press(FIRE_RIGHT);
    assert_cursor("e1v");
    press(" ");
    assert_cursor("e2");
    aim_at("i1");
    press(" ");
    assert_cursor("h1h");
    press(RETURN);
    assert_true(has_wall(named("h1h")));
}

static void there_are_no_wall_modes_with_no_walls(void **state) {
    (void)state;
    press("o1111111111q");
    start_game("");
    press(" ");
    assert_cursor("e2");
    assert_message("No walls left");
    assert_string_equal(KEY_LINE, "Return:play  M:menu  ?:help");
    press(FIRE_RIGHT);
    assert_string_equal(KEY_LINE, "Fire:play  Hold:menu");
    type_moves("e2");
    assert_non_null(strstr(KEY_LINE, "Space:wall"));
}

static void with_forward_walled_the_cursor_starts_on_the_shortest_route(void **state) {
    (void)state;
    start_game("e1h e8");
    assert_cursor("d1");
    press("uu");
    type_moves("d1h e8");
    assert_cursor("f1");
}

static void assert_cursor_tells_legality(void) {
    bool is_legal = judge_move(cursor) == MOVE_LEGAL;

    assert_int_equal(CURSOR.colour == pawn_colours[position.mover], is_legal);
    assert_int_equal(CURSOR.colour == COLOUR_GREY || CURSOR.colour == COLOUR_LIGHT_GREY, !is_legal);
    assert_int_equal(CURSOR.shape >= SPRITE_REFUSED_SQUARE, !is_legal);
    assert_int_equal(display.cells[SCREEN_RULE_ROW][0].colour == COLOUR_RED, !is_legal);
}

static void the_cursor_agrees_with_the_rules_everywhere(void **state) {
    (void)state;
    random_seed(7);
    start_game("");
    while (position.walls_left[position.mover]) {
        char name[GAME_MOVE_TEXT_SIZE] = "";

        for (int mode = 0; mode < SPOT_KINDS; ++mode) {
            int places = mode ? 8 : 9;

            for (int step = 0; step < places * places; ++step) {
                press(step % places ? RIGHT : DOWN);
                assert_cursor_tells_legality();
            }
            press(" ");
        }
        type_moves(strncpy(name, game_format_move(random_move()), sizeof name - 1));
    }
    assert_true(walls_on_board() >= WALLS_EACH);
}

static void the_message_says_why_not(void **state) {
    static const char *const cases[][2] = {{"e2", "in the way"},
                                           {"e9", "occupied"},
                                           {"a5", "too far"},
                                           {"d1h", "overlaps"},
                                           {"e1v", "crosses"}};

    (void)state;
    start_game("e1h a8h");
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        aim_at(cases[i][0]);
        assert_non_null(strstr(MESSAGE_LINE, cases[i][0]));
        assert_non_null(strstr(MESSAGE_LINE, cases[i][1]));
    }
    screen_forget();
    press(RETURN);
    assert_int_equal(sounds_played[SOUND_REFUSAL], 1);
    assert_int_equal(record_ply, 2);
}

static void the_legal_squares_have_lamps(void **state) {
    (void)state;
    start_game("e2 e8 e3 e7 e4 e6 e5 e6h");
    assert_string_equal(squares_with(COLOUR_GREEN), "e4 d5 f5 d6 f6");
    press(" ");
    assert_string_equal(squares_with(COLOUR_GREEN), "");
}

static void a_sealed_region_is_tinted_while_the_wall_is_aimed(void **state) {
    (void)state;
    start_game("d8v f8v");
    aim_at("e7h");
    assert_non_null(strstr(MESSAGE_LINE, "e7h: "));
    assert_string_equal(squares_with(COLOUR_PURPLE), "e8 f8 e9 f9");
    press(DOWN);
    assert_string_equal(squares_with(COLOUR_PURPLE), "");
    press(UP);
    type_moves("e2");
    assert_string_equal(squares_with(COLOUR_PURPLE), "");
}

static void an_aimed_wall_shows_what_it_adds_to_each_distance(void **state) {
    (void)state;
    start_game("e2 d9 e4h d8");
    aim_at("c4h");
    assert_message("c4h: steps for Red +1, Blue +2");
    assert_non_null(strstr(screen_row(6), "Distance 8 +1"));
    assert_non_null(strstr(screen_row(12), "Distance 7 +2"));
    aim_at("e3");
    assert_false(screen_shows("+"));
}

static void a_hint_puts_the_cursor_on_the_move(void **state) {
    (void)state;
    start_game("e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3");
    press(LEFT "t");
    assert_cursor("e9");
}

static void a_hint_gives_the_chance_with_no_walls_too(void **state) {
    (void)state;
    press("o1111111111q");
    start_game("e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3");
    press("t");
    assert_message("Hint: e9 wins 100%");
}

static void the_key_line_says_what_space_does_next(void **state) {
    (void)state;
    start_game("");
    press(" ");
    assert_string_equal(KEY_LINE, "Space:turn  Return:play  M:menu  ?:help");
    press(LEFT " e" ESCAPE);
    assert_shows("Space:pawn");
    press(RETURN);
    assert_shows("Space:wall");
    press(FIRE_RIGHT);
    assert_string_equal(KEY_LINE, "Fire:play  Fire+side:turn  Hold:menu");
}

static void a_puzzle_offers_walls_only_while_one_is_in_hand(void **state) {
    (void)state;
    disk_put_text("puzzles",
                  "[Puzzle \"1\"][Position \"//a6 i6/1 0/1\"][Solution \"a7 i5 h1h i4\"]");
    press("z" RETURN);
    type_moves("a7 h1h");
    assert_string_equal(KEY_LINE, "Return:play  T:hint  M:menu");
    press("u ");
    assert_string_equal(KEY_LINE, "Space:turn  Return:play  T:hint  M:menu");
}

int run_cursor_tests(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(fire_alone_steps_forward_in_each_orientation),
        VIEW_TEST(the_keys_follow_the_screen_and_wrap_round),
        VIEW_TEST(space_goes_round_the_three_modes),
        VIEW_TEST(there_are_no_wall_modes_with_no_walls),
        VIEW_TEST(with_forward_walled_the_cursor_starts_on_the_shortest_route),
        VIEW_TEST(the_cursor_agrees_with_the_rules_everywhere),
        VIEW_TEST(the_message_says_why_not),
        VIEW_TEST(the_legal_squares_have_lamps),
        VIEW_TEST(a_sealed_region_is_tinted_while_the_wall_is_aimed),
        VIEW_TEST(an_aimed_wall_shows_what_it_adds_to_each_distance),
        VIEW_TEST(a_hint_puts_the_cursor_on_the_move),
        VIEW_TEST(a_hint_gives_the_chance_with_no_walls_too),
        VIEW_TEST(the_key_line_says_what_space_does_next),
        VIEW_TEST(a_puzzle_offers_walls_only_while_one_is_in_hand),
    };

    return cmocka_run_group_tests_name("cursor", tests, NULL, NULL);
}
