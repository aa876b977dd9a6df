/* The kept save, typing ahead, the review and a player's own puzzle book. */
#include "fixture.h"

#define SAMPLE "host-tests/cases/saves/format-1.txt"

static void put_text(const char *name, const char *text) {
    shell("printf '%%s' '%s' > \"$WORK/text\" && "
          "c1541 \"$DISK\" -delete '%s' -write \"$WORK/text\" '%s,s'",
          text, name, name);
}

static void writes_the_kept_save_back_byte_for_byte(void **state) {
    (void)state;
    shell("c1541 \"$DISK\" -write " SAMPLE " kept,s");
    switch_on();
    load_game("kept");
    expect_text("Blue wins by resignation");
    save_as("copy");
    monitor_quit();
    shell("c1541 \"$DISK\" -read copy,s \"$WORK/copy\" && cmp \"$WORK/copy\" " SAMPLE);
}

static void keeps_a_move_typed_while_it_thinks(void **state) {
    (void)state;
    put_text("middle", "[Level \"4\"] e2 e8 e3 e7 a5h h2v");
    switch_on();
    load_game("middle");
    c64_type("e4\n");
    c64_wait_for("Thinking", 100);
    press("a1h\n");
    expect_text("a1h");
    expect_text("Blue plays");
}

static void finds_the_losing_move_and_plays_on_from_it(void **state) {
    (void)state;
    put_text("race", "[Position \"//a5 i5/0 0/1\"] a6 i4 a5 i3 a6 i2 a7 i1");
    switch_on();
    load_game("race");
    press("jn");
    expect_text("2. Red a5?? 100% to 0%. Try a7");
    press("pa7\na8\na9\n");
    expect_text("Red wins");
}

static void plays_a_players_own_puzzle_book(void **state) {
    (void)state;
    put_text("puzzles", "[Chapter \"Mine\"]\r\n[Puzzle \"1\"]\r\n[Position \"//a7 i3/0 0/1\"]\r\n"
                        "[Author \"Me\"]\r\n[Solution \"a8 i2 a9\"]\r\n[Puzzle \"2\"]\r\n");
    switch_on();
    press("z");
    expect_text("Puzzle 2: no position");
    pick_by_joystick("Mine");
    expect_text("No. 1: Red to win. By Me");
    press("b7\n");
    expect_text("b7 misses the win");
    press("\n");
    expect_text("Blue plays i2");
    press("u");
    push(STICK_FIRE);
    push(STICK_FIRE);
    expect_text("Solved");
}

int run_shell_tests(void) {
    const struct CMUnitTest tests[] = {
        EMULATOR_TEST(writes_the_kept_save_back_byte_for_byte),
        EMULATOR_TEST(keeps_a_move_typed_while_it_thinks),
        EMULATOR_TEST(finds_the_losing_move_and_plays_on_from_it),
        EMULATOR_TEST(plays_a_players_own_puzzle_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
