/* Saves on a disk image, and their way to and from a PC. */
#include <stdio.h>
#include <string.h>

#include "fixture.h"

#define MOVES "e2 e8 e3h c6v"

static void a_save_survives_switching_off_and_reads_on_a_pc(void **state) {
    (void)state;
    switch_on();
    start_game(TWO_PEOPLE, 3);
    play_moves(MOVES, BY_TYPING);
    save_as("my game-1");
    expect_text("Saved as my game-1");
    expect_position(); /* the sprites are back */
    monitor_kill();
    assert_string_equal(saved_moves("my game-1"), MOVES);
    assert_string_equal(shell("head -c 12 \"$WORK/taken\""), "[FORMAT \"1\"]");

    switch_on();
    load_game("my game-1");
    expect_text("Loaded");
    expect_position();
    play_moves("d2 e7", BY_TYPING);
}

static void a_pc_record_goes_round_through_the_c64(void **state) {
    (void)state;
    shell("echo 'Ke1 Ke7 He3 Vd5' > \"$WORK/posted.txt\" && "
          "build/corridor-disk put \"$DISK\" \"$WORK/posted.txt\"");
    switch_on();
    load_game("posted");
    follow_new_game();
    follow_moves(MOVES);
    expect_position();
    save_as("back");
    expect_text("Saved as back");
    monitor_quit();
    assert_string_equal(saved_moves("back"), MOVES);
}

static void saves_and_loads_by_joystick(void **state) {
    (void)state;
    switch_on();
    start_game(TWO_PEOPLE, 3);
    play_moves("e2", BY_JOYSTICK);
    push(STICK_FIRE | STICK_UP);
    pick_by_joystick("Save");
    push(STICK_UP);
    push(STICK_FIRE);
    expect_text("Saved as game2");
    push(STICK_FIRE);
    push(STICK_FIRE | STICK_UP);
    pick_by_joystick("Load");
    pick_by_joystick("Yes");
    pick_by_joystick("game2");
    expect_position();
}

static void asks_before_it_overwrites(void **state) {
    (void)state;
    switch_on();
    start_game(TWO_PEOPLE, 3);
    play_moves("e2", BY_TYPING);
    save_as("twice");
    play_moves("e8", BY_TYPING);
    save_as("twice");
    expect_text("Replace this game");
    press("n");
    assert_string_equal(saved_moves("twice"), "e2");
    save_as("twice");
    press("y");
    expect_text("Saved as twice");
    assert_string_equal(saved_moves("twice"), "e2 e8");
    assert_string_equal(shell("build/corridor-disk list \"$DISK\" | grep twice"), "twice");
}

static void never_replaces_a_program(void **state) {
    (void)state;
    switch_on();
    start_game(TWO_PEOPLE, 3);
    save_as("corridor");
    expect_text("That name is taken");
    monitor_quit();
    shell("c1541 \"$DISK\" -read corridor \"$WORK/program\" && cmp \"$WORK/program\" "
          "build/starters/corridor.prg");
    shell("! build/corridor-disk list \"$DISK\" | grep -x 'corridor\\(.new\\)*'");
}

static void lists_a_disk_of_many_saves(void **state) {
    (void)state;
    shell("echo e2 e8 > \"$WORK/few\" && echo " MOVES " > \"$WORK/last\" && "
          "cc1541 -q -m $(seq -f '-f game%%g -T SEQ -w '\"$WORK/few\" 20) "
          "-f 'sixteen letters!' -T SEQ -w \"$WORK/last\" \"$DISK\"");
    switch_on();
    press("l");
    assert_false(c64_shows("sixteen"));
    press("m");
    pick_by_joystick("sixteen");
    follow_new_game();
    follow_moves(MOVES);
    expect_position();
}

static void the_sample_games_load(void **state) {
    (void)state;
    char names[256];
    snprintf(names, sizeof names, "%s",
             shell("tools/scripts/c64/manifest.sh | awk -F'|' '$1 == \"text\" { print $2 }'"));
    assert_true(names[0]);
    switch_on();
    for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
        load_game(name);
        follow_new_game();
        follow_moves(saved_moves(name));
        expect_position();
    }
}

int run_save_tests(void) {
    const struct CMUnitTest saves[] = {
        EMULATOR_TEST(a_save_survives_switching_off_and_reads_on_a_pc),
        EMULATOR_TEST(a_pc_record_goes_round_through_the_c64),
        EMULATOR_TEST(saves_and_loads_by_joystick),
        EMULATOR_TEST(asks_before_it_overwrites),
        EMULATOR_TEST(never_replaces_a_program),
        EMULATOR_TEST(lists_a_disk_of_many_saves),
        EMULATOR_TEST(the_sample_games_load),
    };
    return cmocka_run_group_tests(saves, NULL, NULL);
}
