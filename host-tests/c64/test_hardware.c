/* The kinds of C64 that people have, and the ways they start a program. */
#include "fixture.h"

#define RANDOM_RAM "-raminitrandomchance", "5000"

/* The title, the engine, a mode and a save, all on this machine. */
static void use_everything(const C64Setup *setup, uint8_t frame_rate) {
    c64_start(setup);
    assert_int_equal(c64_peek(c64_label("frame_rate")), frame_rate);
    c64_wait_for("Mirko Marchesi", 50);
    start_game(BLUE_COMPUTER, 2);
    expect_position();
    enter_move(HORIZONTAL_AT(0, 0), BY_JOYSTICK);
    follow_move(move_on_pc(2));
    expect_position();
    press("?");
    expect_text("page 1");
    press(C64_STOP);
    save_as("here");
    expect_text("Saved as here");
    press("u");
    load_game("here");
    expect_position();
}

static void use_model(const char *model, uint8_t frame_rate, bool is_exact) {
    shell("cp build/corridor.d64 \"$DISK\"");
    use_everything(&(C64Setup){.disk = disk_path,
                               .file = PACKED_FILE,
                               .is_exact = is_exact,
                               .options = {"-model", model}},
                   frame_rate);
}

static void runs_on_ntsc_and_drean(void **state) {
    (void)state;
    use_model("ntsc", 60, false);
    use_model("drean", 50, false);
}

static void runs_on_every_model_exactly_emulated(void **state) {
    (void)state;
    use_model("c64", 50, true);
    use_model("c64c", 50, true);
    use_model("ntsc", 60, true);
    use_model("oldntsc", 60, true);
    use_model("drean", 50, true);
}

static void runs_from_device_9_with_random_ram(void **state) {
    (void)state;
    use_everything(&(C64Setup){.disk = disk_path, .device = 9, .options = {RANDOM_RAM}}, 50);
}

static void runs_from_the_cartridge_with_random_ram(void **state) {
    (void)state;
    use_everything(&(C64Setup){.disk = disk_path, .file = CARTRIDGE, .options = {RANDOM_RAM}}, 50);
}

static void visit_every_mode(void) {
    press("?");
    expect_text("page 1");
    press(C64_STOP "o");
    expect_text("First move");
    press(C64_STOP "f");
    expect_text("Take a step");
    press("qz");
    expect_text(shell("sed -n 's/^\\[Chapter \"\\(.*\\)\"\\]/\\1/p' disk/puzzles.txt | tail -1"));
}

static void the_cartridge_needs_no_drive(void **state) {
    (void)state;
    c64_start(&(C64Setup){.file = CARTRIDGE});
    visit_every_mode();
}

static void the_disk_has_every_mode(void **state) {
    (void)state;
    switch_on();
    visit_every_mode();
}

static void a_joystick_in_port_1_steers_and_types_nothing(void **state) {
    (void)state;
    static const uint8_t pushes[] = {STICK_UP, STICK_LEFT, STICK_DOWN, STICK_RIGHT, STICK_FIRE};
    c64_start(&(C64Setup){.file = CARTRIDGE, .options = {"-controlport1device", "37"}});
    c64_joystick_1(0);
    c64_run_frames(2);
    start_game(TWO_PEOPLE, 3);
    for (size_t i = 0; i < sizeof pushes; ++i) {
        c64_joystick_1(pushes[i]);
        c64_run_frames(3);
        c64_joystick_1(0);
        c64_run_frames(3);
        c64_settle();
        assert_false(c64_shows("Move:"));
    }
    follow_moves("e2");
    expect_position();
}

static void a_held_joystick_repeats(void **state) {
    (void)state;
    switch_on();
    start_game(TWO_PEOPLE, 3);
    c64_joystick(STICK_UP);
    c64_wait_for("e7", 50);
    c64_joystick(0);
    c64_run_frames(10);
    Move stopped_at = named_move();
    c64_run_frames(25);
    assert_int_equal(named_move(), stopped_at);
}

int run_hardware_tests(void) {
    const struct CMUnitTest hardware[] = {
        EMULATOR_TEST(runs_on_ntsc_and_drean),
        EMULATOR_TEST(runs_from_device_9_with_random_ram),
        EMULATOR_TEST(runs_from_the_cartridge_with_random_ram),
        EMULATOR_TEST(the_cartridge_needs_no_drive),
        EMULATOR_TEST(the_disk_has_every_mode),
        EMULATOR_TEST(a_joystick_in_port_1_steers_and_types_nothing),
        EMULATOR_TEST(a_held_joystick_repeats),
    };
    return cmocka_run_group_tests(hardware, NULL, NULL);
}

int run_slow_hardware_tests(void) {
    const struct CMUnitTest slow_hardware[] = {
        EMULATOR_TEST(runs_on_every_model_exactly_emulated),
    };
    return cmocka_run_group_tests(slow_hardware, NULL, NULL);
}
