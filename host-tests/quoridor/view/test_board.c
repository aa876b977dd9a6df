/* The board, the panel and what moves. */
#include <string.h>

#include "fixture.h"
#include "quoridor/core/random_game.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/spot.h"
#include "quoridor_art.h"
#include "shell/game.h"

#define RED_GOAL "a9 b9 c9 d9 e9 f9 g9 h9 i9"

static void random_games_show_every_wall_and_pawn_in_each_orientation(void **state) {
    (void)state;
    random_seed(1);
    start_game("");
    for (int turn = 0; turn < ORIENTATION_COUNT; ++turn) {
        while (record_ply < 90 && winner() == NOBODY) {
            char name[GAME_MOVE_TEXT_SIZE] = "";

            type_moves(strncpy(name, game_format_move(random_move()), sizeof name - 1));
            if (game_offers_draw()) {
                press("n");
            }
            assert_board_shows_position();
        }
        assert_true(walls_on_board() > WALLS_EACH);
        for (int ply = record_ply; ply > 0; --ply) {
            press("u");
            assert_int_equal(record_ply, ply - 1);
            assert_board_shows_position();
        }
        turn_board();
    }
}

static void the_goals_are_marked(void **state) {
    (void)state;
    start_game("e2 e8 e3 e7");
    assert_string_equal(squares_with(COLOUR_RED), RED_GOAL);
    assert_string_equal(squares_with(COLOUR_BLUE), "a1 b1 c1 d1 e1 f1 g1 h1 i1");
}

/* Compares the 8 x 8 pixels with the font's, by drawing the letter in the corner of the panel. */
static void assert_label(int x, int y, char letter) {
    screen_colour = COLOUR_PLAIN;
    screen_at(SCREEN_PANEL_LEFT, 0);
    screen_put((uint8_t)letter);
    for (int i = 0; i < 64; ++i) {
        assert_int_equal(tile_pixel(x + i % 8, y + i / 8),
                         tile_pixel(8 * SCREEN_PANEL_LEFT + i % 8, i / 8));
    }
}

static void the_coordinates_stand_by_their_lines_in_each_orientation(void **state) {
    (void)state;
    start_game("");
    for (int turn = 0; turn <= ORIENTATION_COUNT; ++turn) {
        for (int line = 0; line < BOARD_SIZE; ++line) {
            Box box = box_of(SQUARE_AT(line, line));
            bool is_sideways = IS_SIDEWAYS();

            assert_label(0, box.y, (char)((is_sideways ? 'a' : '1') + line));
            assert_label(box.x + 4, 20 * 8, (char)((is_sideways ? '1' : 'a') + line));
        }
        turn_board();
    }
}

static int board_cells_written(void) {
    int written = 0;

    for (int i = 0; i < SCREEN_PANEL_ROWS * SCREEN_PANEL_LEFT; ++i) {
        written += cell_writes[i / SCREEN_PANEL_LEFT][i % SCREEN_PANEL_LEFT] != 0;
    }
    return written;
}

static void only_the_squares_that_change_are_drawn(void **state) {
    (void)state;
    start_game("e2 e8 e3 e7");
    screen_forget();
    press(LEFT UP);
    assert_int_equal(board_cells_written(), 0);
    press(" ");
    assert_in_range(board_cells_written(), 4 * 4, 4 * 6); /* the four lamps go out */
    screen_forget();
    press(RIGHT DOWN " " LEFT);
    assert_int_equal(board_cells_written(), 0);
}

static void no_cell_flickers_while_the_cursor_moves(void **state) {
    (void)state;
    start_game("e2 e8 d8v e8v d7h");
    press("w ");
    for (int step = 0; step < 64; ++step) {
        screen_forget();
        press(step % 8 ? RIGHT : DOWN);
        for (int i = 0; i < SCREEN_ROWS * SCREEN_COLUMNS; ++i) {
            assert_in_range(cell_changes[i / SCREEN_COLUMNS][i % SCREEN_COLUMNS], 0, 1);
        }
    }
}

static int walls_in_stack(int row) {
    int walls = 0;

    for (int column = SCREEN_PANEL_LEFT; column < SCREEN_COLUMNS; ++column) {
        walls += display.cells[row][column].code == TILE_STACK;
    }
    return walls;
}

static void the_panel_has_the_turn_the_hands_the_distances_and_the_moves(void **state) {
    (void)state;
    start_game("");
    assert_shows("Race your pawn");
    type_moves("e2 e8 e7h d2h a1h");
    assert_false(screen_shows("Race your pawn"));
    assert_shows("Blue to move");
    assert_non_null(strstr(screen_row(8), "Blue"));
    assert_non_null(strstr(screen_row(9), ">Person"));
    assert_int_equal(walls_in_stack(4), 8);
    assert_int_equal(walls_in_stack(10), 9);
    assert_non_null(strstr(screen_row(6), "Distance 9"));
    assert_non_null(strstr(screen_row(12), "Distance 9"));
    assert_shows("1.  e2   e8");
    assert_shows("2.  e7h  d2h");
    assert_shows("3.  a1h");
}

static void the_list_keeps_the_latest_moves(void **state) {
    (void)state;
    start_game("d1 d9 c1 c9 b1 b9 a1 a9 a2 a8 b2 b8 c2 c8 d2 d8 e2 e8 f2");
    assert_false(screen_shows("5.  a2"));
    assert_shows("6.  b2   b8");
    assert_non_null(strstr(screen_row(SCREEN_PANEL_ROWS - 1), "10. f2"));
}

static void the_last_move_is_marked(void **state) {
    (void)state;
    start_game("e2");
    assert_true(count_in_picture(named("e1"), COLOUR_WHITE) >= 20);
    type_moves("a4h");
    assert_int_equal(count_in_picture(named("e1"), COLOUR_WHITE), 0);
    assert_int_equal(count_in_picture(named("a4h"), COLOUR_WHITE), 36 * 3);
    type_moves("d2");
    assert_int_equal(count_in_picture(named("a4h"), COLOUR_YELLOW), 36 * 3);
    assert_int_equal(count_in_picture(named("a4h"), COLOUR_ORANGE), 36 * 3);
    assert_true(count_in_picture(named("e2"), COLOUR_WHITE) >= 20);
    type_moves("f9");
    assert_true(count_in_picture(named("e9"), COLOUR_WHITE) >= 20);
    press("u");
    assert_true(count_in_picture(named("e2"), COLOUR_WHITE) >= 20);
    assert_int_equal(position.pawn[RED], named("d2"));
}

static void assert_move_is(const char *name, int slot, uint8_t motion, uint8_t sound) {
    screen_forget();
    type_moves(name);
    assert_int_equal(display.sprites[slot].motion, motion);
    assert_int_equal(sounds_played[sound], 1);
}

static void pawns_slide_and_hop_and_walls_drop(void **state) {
    (void)state;
    start_game("e2 e8 e3 e7 e4 e6");
    assert_move_is("e5", SLOT_PAWNS, MOTION_SLIDE, SOUND_STEP);
    assert_move_is("e4", SLOT_PAWNS + PAWN_LAYERS, MOTION_HOP, SOUND_JUMP);
    assert_move_is("a1h", SLOT_LAST_MOVE, MOTION_DROP, SOUND_WALL);
    assert_int_equal(count_in_tiles(named("a1h"), COLOUR_YELLOW), 0);
    assert_move_is("e5h", SLOT_LAST_MOVE, MOTION_DROP, SOUND_WALL);
    assert_move_is("e3h", SLOT_LAST_MOVE, MOTION_DROP, SOUND_WALL);
    assert_move_is("d5", SLOT_PAWNS + PAWN_LAYERS, MOTION_HOP, SOUND_JUMP);
}

static bool shows_cup(void) {
    for (int i = 0; i < SCREEN_ROWS * SCREEN_COLUMNS; ++i) {
        if (display.cells[i / SCREEN_COLUMNS][i % SCREEN_COLUMNS].code == picture_cup[2]) {
            return true;
        }
    }
    return false;
}

static void the_computers_win_has_its_own_sound_and_no_cup(void **state) {
    (void)state;
    press("ns");
    type_moves("e2");
    screen_forget();
    press("xy");
    assert_shows("Blue has won");
    assert_int_equal(sounds_played[SOUND_LOSS], 1);
    assert_int_equal(sounds_played[SOUND_WIN], 0);
    assert_false(shows_cup());
}

static void after_a_rematch_the_person_is_at_the_bottom_with_the_score(void **state) {
    (void)state;
    press("ns");
    assert_non_null(strstr(screen_row(9), "Pip"));
    press("xyx");
    assert_non_null(strstr(screen_row(3), "Pip"));
    assert_non_null(strstr(screen_row(2), "1"));
    assert_non_null(strstr(screen_row(8), "0"));
    assert_int_equal(orientation, RED_AT_TOP);
    assert_board_shows_position();
}

static void a_win_is_celebrated_until_the_game_changes(void **state) {
    (void)state;
    start_game("e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3");
    assert_move_is("e9", SLOT_PAWNS, MOTION_BOUNCE, SOUND_WIN);
    assert_true(shows_cup());
    assert_shows("Red has won");
    assert_string_equal(squares_with(COLOUR_WHITE), "e2 e3 e4 e5 e6 e7 e8");
    assert_string_equal(squares_with(COLOUR_RED), RED_GOAL);
    press("m" ESCAPE);
    assert_false(shows_cup());
    press("u");
    assert_int_not_equal(display.sprites[SLOT_PAWNS].motion, MOTION_BOUNCE);
    assert_string_equal(squares_with(COLOUR_WHITE), "");
}

static void a_new_game_leaves_nothing_of_the_last(void **state) {
    Display first;

    (void)state;
    start_game("");
    first = display;
    type_moves("e2 e8 e3h c6v d2");
    press("x2nys");
    assert_memory_equal(first.cells, display.cells, sizeof first.cells);
    assert_int_equal(display.sprites[SLOT_LAST_MOVE].shape, SPRITE_NONE);
    assert_int_not_equal(display.sprites[SLOT_PAWNS].motion, MOTION_BOUNCE);
    assert_board_shows_position();
}

static void both_routes_can_be_shown_and_follow_an_aimed_wall(void **state) {
    (void)state;
    start_game("d1 f9 d2 f8");
    press("w ");
    aim_at("a5h");
    assert_string_equal(squares_with(COLOUR_RED), "d3 d4 d5 d6 d7 d8 " RED_GOAL);
    assert_string_equal(squares_with(COLOUR_BLUE), "a1 b1 c1 d1 e1 f1 g1 h1 i1 f2 f3 f4 f5 f6 f7");
    aim_at("d7h");
    assert_non_null(strstr(squares_with(COLOUR_RED), "c8"));
    assert_false(has_wall(named("d7h")));
    press("w");
    assert_string_equal(squares_with(COLOUR_RED), RED_GOAL);
}

int run_board_tests(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(random_games_show_every_wall_and_pawn_in_each_orientation),
        VIEW_TEST(the_goals_are_marked),
        VIEW_TEST(the_coordinates_stand_by_their_lines_in_each_orientation),
        VIEW_TEST(only_the_squares_that_change_are_drawn),
        VIEW_TEST(no_cell_flickers_while_the_cursor_moves),
        VIEW_TEST(the_panel_has_the_turn_the_hands_the_distances_and_the_moves),
        VIEW_TEST(the_list_keeps_the_latest_moves),
        VIEW_TEST(the_last_move_is_marked),
        VIEW_TEST(pawns_slide_and_hop_and_walls_drop),
        VIEW_TEST(a_win_is_celebrated_until_the_game_changes),
        VIEW_TEST(the_computers_win_has_its_own_sound_and_no_cup),
        VIEW_TEST(after_a_rematch_the_person_is_at_the_bottom_with_the_score),
        VIEW_TEST(a_new_game_leaves_nothing_of_the_last),
        VIEW_TEST(both_routes_can_be_shown_and_follow_an_aimed_wall),
    };

    return cmocka_run_group_tests_name("board", tests, NULL, NULL);
}
