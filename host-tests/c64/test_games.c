/* Whole games between two people, and the cursor. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/view/pieces.h"

enum {
    REAL_GAME_COUNT = 30
};

static void start_two_people(void) {
    switch_on();
    start_game(TWO_PEOPLE, 3);
}

static void loads_from_the_disk_and_plays_typed_moves(void **state) {
    (void)state;
    c64_start(&(C64Setup){.disk = disk_path});
    c64_wait_for("Mirko Marchesi", 50);
    start_game(TWO_PEOPLE, 3);
    expect_position();
    play_moves(GAME_OF_JUMPS, BY_TYPING);
    expect_text("Red wins");
    expect_text("rematch");
}

static void plays_a_game_by_cursor_keys_then_a_clean_rematch(void **state) {
    (void)state;
    static C64Video first;
    static C64Video second;
    start_two_people();
    expect_position();
    c64_read_video(&first);
    play_moves(GAME_OF_JUMPS, BY_CURSOR);
    press("x");
    expect_text("Rematch");
    follow_new_game();
    expect_position();
    c64_read_video(&second);
    for (size_t at = 0; at < (size_t)MESSAGE_ROW * C64_COLUMNS; at += C64_COLUMNS) {
        assert_memory_equal(first.cells + at, second.cells + at, BOARD_COLUMNS);
        assert_memory_equal(first.colours + at, second.colours + at, BOARD_COLUMNS);
    }
    assert_int_equal(first.vic[VIC_SPRITES_ON], second.vic[VIC_SPRITES_ON]);
}

static void plays_a_game_by_joystick_alone(void **state) {
    (void)state;
    switch_on();
    c64_settle();
    pick_by_joystick("New game");
    pick_by_joystick("Blue");
    pick_by_joystick("Start play");
    follow_new_game();
    play_moves(GAME_OF_JUMPS, BY_JOYSTICK);
    push(STICK_FIRE);
    pick_by_joystick("Rematch");

    follow_new_game();
    push(STICK_FIRE); /* one action is a step forward */
    follow_moves("e2");
    expect_position();
    c64_joystick(STICK_FIRE);
    c64_wait_for("Resign", 50);
    c64_joystick(0);
    c64_run_frames(2);
    pick_by_joystick("Resign");
    pick_by_joystick("Blue");
    expect_text("Red wins by resignation");
}

/* Other people's games are not in the repository. REAL_GAMES names the file, if it is elsewhere. */
static void play_real_game(int row, Hands hands) {
    static char line[4096];
    const char *path =
        getenv("REAL_GAMES") ? getenv("REAL_GAMES") : "../shared/cases/real-games.tsv";
    FILE *file = fopen(path, "r");
    if (!file) {
        print_message("Skipped: there is no %s\n", path);
        skip();
        return;
    }
    for (int i = 0; i <= row; ++i) {
        assert_non_null(fgets(line, sizeof line, file));
    }
    fclose(file);
    line[strcspn(line, "\r\n")] = '\0';
    const char *moves = strrchr(line, '\t') + 1;
    start_two_people();
    play_moves(moves, hands);
    char result = moves[-2];
    assert_int_equal(winner(), result == '-' ? NOBODY : result - '1');
}

static void plays_real_games(void **state) {
    (void)state;
    play_real_game(2, BY_JOYSTICK);
    play_real_game(25, BY_CURSOR);
}

static void plays_all_the_real_games(void **state) {
    (void)state;
    for (int row = 1; row <= REAL_GAME_COUNT; ++row) {
        play_real_game(row, BY_TYPING);
    }
}

static void says_what_is_wrong_with_a_typed_move(void **state) {
    (void)state;
    static const char *const refusals[][2] = {
        {"e0\n", "no such rank"}, {"1e\n", "not a move"}, {"e5\n", "too far"},
        {"e3h\n", "overlaps"},    {"e3v\n", "crosses"},   {"i3h\n", "leave the board"}};
    start_two_people();
    press("E3H\n");
    follow_moves("e3h");
    for (size_t i = 0; i < sizeof refusals / sizeof refusals[0]; ++i) {
        press(refusals[i][0]);
        expect_text(refusals[i][1]);
    }
    press("v4\n");
    expect_text("no such file");
    expect_position();
}

static void greys_the_cursor_and_tints_the_region_of_a_sealing_wall(void **state) {
    (void)state;
    static C64Video legal;
    static C64Video refused;
    uint32_t looks[SQUARE_COUNT];
    start_two_people();
    play_moves("e2 e8 d1v f1v", BY_TYPING);
    aim_at(move_from_text("a5h"), BY_CURSOR);
    c64_run_frames(3);
    c64_read_video(&legal);
    for (uint8_t square = 0; square < SQUARE_COUNT; ++square) {
        looks[square] = square_look(square);
    }

    aim_at(move_from_text("e2h"), BY_CURSOR);
    expect_text("red no route");
    c64_run_frames(3);
    c64_read_video(&refused);
    assert_int_not_equal(legal.shapes[SLOT_CURSOR], refused.shapes[SLOT_CURSOR]);
    assert_int_not_equal(legal.vic[VIC_SPRITE_COLOURS + SLOT_CURSOR],
                         refused.vic[VIC_SPRITE_COLOURS + SLOT_CURSOR]);
    for (uint8_t square = 0; square < SQUARE_COUNT; ++square) {
        bool is_shut_in =
            move_rank[square] < 2 && (move_file[square] == 4 || move_file[square] == 5);
        assert_int_equal(square_look(square) != looks[square], is_shut_in);
    }
    press("\n");
    expect_position();
}

static void takes_back_and_replays(void **state) {
    (void)state;
    start_two_people();
    play_moves("e2 e8 e3h c6v", BY_TYPING);
    press("uu");
    follow_new_game();
    follow_moves("e2 e8");
    expect_position();
    press("yr" C64_UP C64_RIGHT);
    expect_text("move 1 of 2");
    follow_new_game();
    follow_moves("e2");
    expect_position();
    press("qy");
    follow_moves("e8 e3h c6v");
    expect_position();
}

int run_game_tests(void) {
    const struct CMUnitTest games[] = {
        EMULATOR_TEST(loads_from_the_disk_and_plays_typed_moves),
        EMULATOR_TEST(plays_a_game_by_cursor_keys_then_a_clean_rematch),
        EMULATOR_TEST(plays_a_game_by_joystick_alone),
        EMULATOR_TEST(plays_real_games),
        EMULATOR_TEST(says_what_is_wrong_with_a_typed_move),
        EMULATOR_TEST(greys_the_cursor_and_tints_the_region_of_a_sealing_wall),
        EMULATOR_TEST(takes_back_and_replays),
    };
    return cmocka_run_group_tests(games, NULL, NULL);
}

int run_slow_game_tests(void) {
    const struct CMUnitTest slow_games[] = {EMULATOR_TEST(plays_all_the_real_games)};
    return cmocka_run_group_tests(slow_games, NULL, NULL);
}
