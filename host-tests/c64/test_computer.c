/* The computer opponent in the shipped program. Its every move must be the PC's. */
#include <stdio.h>
#include <string.h>

#include "fixture.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"

enum {
    SECOND = 50
};

/* The person's moves are those of level 1 on the PC. */
static void club_beats_a_weak_player_with_the_moves_of_the_pc(void **state) {
    (void)state;
    switch_on();
    start_game(BLUE_COMPUTER, 3);
    while (!is_game_over()) {
        enter_move(engine_choose(&followed.game, 1, followed.game.count), BY_CURSOR);
        if (!is_game_over()) {
            Move reply = move_on_pc(3);
            follow_move(reply);
            expect_position();
            expect_text(move_to_text(reply));
        }
    }
    expect_text("Blue wins");
}

static void the_four_with_habits_play_the_moves_of_the_pc(void **state) {
    (void)state;
    for (uint8_t level = LEVEL_HASTY; level <= LEVEL_BOLD; ++level) {
        c64_start(&(C64Setup){.file = CARTRIDGE});
        start_game(BLUE_COMPUTER, level);
        while (followed.game.count < 20 && !is_game_over()) {
            enter_move(engine_choose(&followed.game, 2, followed.game.count), BY_TYPING);
            if (!is_game_over()) {
                follow_move(move_on_pc(level));
                expect_position();
            }
        }
        monitor_kill();
    }
}

static void shows_its_thinking_and_can_be_hurried_or_stopped(void **state) {
    (void)state;
    switch_on();
    start_game(BLUE_COMPUTER, 5);
    c64_type("a1h\n"); /* out of the book */
    follow_moves("a1h");
    c64_wait_for("depth ", 10 * SECOND);
    c64_wait_for("wins ", SECOND);
    c64_type("m");
    c64_wait_for("Undo", SECOND / 2);
    press(C64_STOP);
    expect_text("Paused");
    expect_position();

    c64_type("\n");
    c64_wait_for("depth ", 10 * SECOND);
    c64_nudge(STICK_FIRE);
    c64_wait_for("Blue plays", SECOND / 2);
    c64_run_frames(1); /* the line may be half drawn */
    char name[MOVE_TEXT_SIZE] = "";
    assert_int_equal(sscanf(strstr(c64_screen(), "Blue plays"), "Blue plays %3s", name), 1);
    c64_settle();
    expect_text("Off the ladder: you hurried it");
    follow_moves(name);
    expect_position();
}

static uint16_t seed_after_waiting(unsigned frames) {
    c64_start(&(C64Setup){.file = CARTRIDGE});
    c64_settle();
    c64_run_frames(frames);
    start_game(BLUE_COMPUTER, 3);
    return c64_peek_word(c64_label("_thinking_seed"));
}

static void takes_its_seed_from_the_players_timing(void **state) {
    (void)state;
    assert_int_equal(seed_after_waiting(10), seed_after_waiting(10));
    assert_int_not_equal(seed_after_waiting(10), seed_after_waiting(11));
}

static void plays_a_demo_when_left_alone(void **state) {
    (void)state;
    switch_on();
    c64_wait_for("Demo", 40 * SECOND);
    c64_wait_for(" 3.", 20 * SECOND);
    c64_nudge(STICK_FIRE);
    c64_wait_for("Mirko Marchesi", SECOND);
}

int run_computer_tests(void) {
    const struct CMUnitTest computer[] = {
        EMULATOR_TEST(club_beats_a_weak_player_with_the_moves_of_the_pc),
        EMULATOR_TEST(the_four_with_habits_play_the_moves_of_the_pc),
        EMULATOR_TEST(shows_its_thinking_and_can_be_hurried_or_stopped),
        EMULATOR_TEST(takes_its_seed_from_the_players_timing),
        EMULATOR_TEST(plays_a_demo_when_left_alone),
    };
    return cmocka_run_group_tests(computer, NULL, NULL);
}
