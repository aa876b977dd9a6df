/* What the shipped program remembers when it is switched off. */
#include <stdlib.h>

#include "fixture.h"
#include "quoridor/engine/engine.h"

enum {
    PERSONS_LEVEL = 3,
    CEREMONY_FRAMES = 500
};

static void beat_beginner(void) {
    while (!is_game_over()) {
        enter_move(engine_choose(&followed.game, PERSONS_LEVEL, followed.game.count), BY_TYPING);
        if (!is_game_over()) {
            follow_move(move_on_pc(1));
        }
    }
    expect_text("Alice wins!");
}

static void a_win_a_name_and_the_next_level_outlast_the_power(void **state) {
    (void)state;
    switch_on();
    press("nnalice\n");
    expect_text("Beginner");
    press("s");
    follow_new_game();
    beat_beginner();
    run_to("_sound_tune");
    c64_settle();
    expect_text("You beat Beginner");
    c64_run_frames(CEREMONY_FRAMES);
    push(STICK_FIRE);
    pick_by_joystick("Next level");
    expect_text("Hasty");
    monitor_kill();

    switch_on();
    press("d");
    expect_text("Dash, Hasty level");
    press(C64_LEFT);
    expect_text("You won 1, lost 0");
    press(" ns");
    expect_text("Alice");
    expect_text("Hasty");
}

static void a_protected_disk_leaves_the_ladder_in_memory(void **state) {
    (void)state;
    c64_start(&(C64Setup){.file = PACKED_FILE, .disk = disk_path, .options = {"-attach8ro"}});
    start_game(BLUE_COMPUTER, 2);
    press("xy");
    c64_run_frames(CEREMONY_FRAMES);
    expect_text("Blue wins by resignation");
    press("qd");
    press(C64_RIGHT C64_RIGHT C64_RIGHT C64_RIGHT C64_RIGHT);
    expect_text("You won 0, lost 1");
    expect_text("until you switch off");
}

static void a_name_from_a_pc_is_shown_and_saved(void **state) {
    (void)state;
    shell("echo '[Red \"Alice\"] [Blue \"Bob\"] e2 e8' > \"$WORK/posted.txt\" && "
          "build/corridor-disk put \"$DISK\" \"$WORK/posted.txt\"");
    switch_on();
    load_game("posted");
    press("x1x");
    expect_text("Alice");
    save_as("back");
    monitor_quit();
    saved_moves("back");
    assert_int_equal(
        strtol(shell("grep -c -e 'RED \"BOB\"' -e 'SCORE \"1 0\"' \"$WORK/taken\""), NULL, 10), 2);
}

int run_progress_tests(void) {
    const struct CMUnitTest progress[] = {
        EMULATOR_TEST(a_win_a_name_and_the_next_level_outlast_the_power),
        EMULATOR_TEST(a_protected_disk_leaves_the_ladder_in_memory),
        EMULATOR_TEST(a_name_from_a_pc_is_shown_and_saved),
    };
    return cmocka_run_group_tests(progress, NULL, NULL);
}
