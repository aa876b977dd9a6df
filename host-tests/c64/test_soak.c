/* Games of two computers without switching off, each move the PC's, and how deep the stacks go. */
#include <stdio.h>
#include <string.h>

#include "fixture.h"
#include "quoridor/notation/move_text.h"

enum {
    PAINT = 0xA5,
    STACK_PAGE = 0x100,
    STACK_PAGE_SIZE = 256,
    MARGIN = 32 /* for an interrupt, and RESTORE within it, at the deepest moment */
};

static const uint8_t levels[] = {1, 2, 3, 4, 5, 1, 2, 3, 1, 2, 1, 2, 3, 1, 2, 1, 2, 3, 1, 2};

static void paint(uint16_t bottom, size_t length) {
    uint8_t bytes[STACK_PAGE_SIZE];
    memset(bytes, PAINT, sizeof bytes);
    c64_write(bottom, bytes, length);
}

static void expect_room(const char *stack, uint16_t bottom, size_t size) {
    size_t untouched = 0;
    while (c64_peek((uint16_t)(bottom + untouched)) == PAINT) {
        ++untouched;
    }
    print_message("The %s stack reached %zu of its %zu bytes.\n", stack, size - untouched, size);
    assert_true(untouched >= MARGIN);
}

static void watch_game(uint8_t level) {
    start_game(TWO_COMPUTERS, level);
    while (!is_game_over()) {
        await_computer();
        Move move = move_on_pc(level);
        follow_move(move);
        c64_settle();
        expect_position();
        if (winner() == NOBODY) { /* or the cup has taken the place of the moves */
            expect_text(move_to_text(move));
        }
    }
    expect_text(winner() == NOBODY ? "drawn" : winner() == RED ? "Red wins" : "Blue wins");
    print_message("Level %u: %u moves\n", level, followed.game.count);
}

/* Whatever else goes deep: the disk, and each mode. */
static void use_the_rest(void) {
    save_as("soak");
    expect_text("Saved as");
    load_game("soak");
    expect_position();
    press("j");
    expect_text("Left/right");
    press("q?");
    expect_text("page 1");
    press(C64_STOP "o");
    expect_text("First move");
    press(C64_STOP "k" C64_STOP);
    expect_text("Clear board");
    press("qqz\n\n");
    expect_text("No. 1");
    press("s");
    c64_wait_for("The key move is", THINKING_FRAMES);
}

static void soak(size_t games) {
    switch_on();
    uint16_t c_stack = c64_label("__STACK_START__");
    paint(STACK_PAGE, monitor_stack_pointer());
    paint(c_stack, (size_t)(c64_peek_word(c64_label("sp")) - c_stack));
    for (size_t game = 0; game < games; ++game) {
        if (game > 0) {
            press("qy");
        }
        watch_game(levels[game]);
    }
    use_the_rest();
    expect_room("6502's", STACK_PAGE, STACK_PAGE_SIZE);
    expect_room("C", c_stack, c64_label("__STACK_SIZE__"));
}

static void two_games_end_with_both_stacks_in_bounds(void **state) {
    (void)state;
    soak(2);
}

static void twenty_games_end_with_both_stacks_in_bounds(void **state) {
    (void)state;
    soak(sizeof levels);
}

int run_soak_tests(void) {
    const struct CMUnitTest soaks[] = {EMULATOR_TEST(two_games_end_with_both_stacks_in_bounds)};
    return cmocka_run_group_tests(soaks, NULL, NULL);
}

int run_slow_soak_tests(void) {
    const struct CMUnitTest soaks[] = {EMULATOR_TEST(twenty_games_end_with_both_stacks_in_bounds)};
    return cmocka_run_group_tests(soaks, NULL, NULL);
}
