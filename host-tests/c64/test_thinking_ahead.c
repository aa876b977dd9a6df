/* The computer thinks while a person does. Nothing but the wait may show it. */
#include <string.h>

#include "cli/random.h"
#include "fixture.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"

enum {
    SECOND = 50,
    EXPERT = 4,
    MASTER = 5
};

static uint64_t dice;

static void dither(void) {
    c64_run_frames(1 + random_below(&dice, random_below(&dice, 2) ? SECOND / 2 : 4 * SECOND));
}

static void expect_the_reply_of_the_pc(uint8_t level) {
    Move reply = move_on_pc(level);
    follow_move(reply);
    c64_settle();
    expect_position();
    expect_text(move_to_text(reply));
}

/* Leaves only Return to press. */
static void wander_to(Move move) {
    static const char *const keys[] = {C64_LEFT, C64_RIGHT, C64_UP, C64_DOWN, " "};
    for (uint32_t count = random_below(&dice, 4); count; --count) {
        dither();
        press(keys[random_below(&dice, position.walls_left[position.mover] ? 5 : 4)]);
    }
    aim_at(move, BY_CURSOR);
    dither();
    if (random_below(&dice, 4) == 0) {
        press(move_to_text(move));
    }
}

static void the_reply_is_the_same_whenever_the_cursor_moves(void **state) {
    (void)state;
    switch_on();
    start_game(BLUE_COMPUTER, EXPERT);
    while (!is_game_over()) {
        Move move = engine_choose(&followed.game, EXPERT, followed.game.count);
        wander_to(move);
        follow_move(move);
        if (!is_game_over()) {
            press_return_and_await_reply();
            expect_the_reply_of_the_pc(EXPERT);
        }
    }
}

/* Out of the book, with the cursor on e2. */
static void begin_against_master(void) {
    switch_on();
    start_game(BLUE_COMPUTER, MASTER);
    c64_type("a1h");
    follow_moves("a1h");
    press_return_and_await_reply();
    expect_the_reply_of_the_pc(MASTER);
}

static void a_ready_reply_is_not_shown_and_lets_the_move_be_seen(void **state) {
    static C64Video before;
    static C64Video after;
    (void)state;
    begin_against_master();
    c64_run_frames(5);
    c64_read_video(&before);
    for (int second = 0; second < 15; ++second) {
        c64_run_frames(SECOND);
        c64_read_video(&after);
        assert_memory_equal(before.cells, after.cells, sizeof before.cells);
    }
    follow_moves("e2");
    assert_in_range(press_return_and_await_reply(), C64_PAL_HZ / 3, C64_PAL_HZ / 2);
    expect_the_reply_of_the_pc(MASTER);
}

static void a_search_carries_on_when_its_move_is_played(void **state) {
    (void)state;
    begin_against_master();
    uint64_t whole = press_return_and_await_reply();
    c64_settle();
    press("u");
    c64_run_frames((unsigned)(whole / 2 / C64_PAL_FRAME_CYCLES));
    follow_moves("e2");
    assert_in_range(press_return_and_await_reply(), whole / 2, whole * 3 / 4);
    expect_the_reply_of_the_pc(MASTER);
}

static void a_command_in_mid_search_finds_the_game_whole(void **state) {
    (void)state;
    begin_against_master();
    press("u");
    expect_text("Taken back");
    c64_run_frames(SECOND);
    press(" ");
    c64_run_frames(SECOND);
    press("y");
    expect_text("Played again");
    expect_position();
}

int run_thinking_ahead_tests(void) {
    const struct CMUnitTest thinking_ahead[] = {
        EMULATOR_TEST(the_reply_is_the_same_whenever_the_cursor_moves),
        EMULATOR_TEST(a_ready_reply_is_not_shown_and_lets_the_move_be_seen),
        EMULATOR_TEST(a_search_carries_on_when_its_move_is_played),
        EMULATOR_TEST(a_command_in_mid_search_finds_the_game_whole),
    };
    return cmocka_run_group_tests(thinking_ahead, NULL, NULL);
}
