/* The fast loader on the cycle-exact 1541: that it loads, and that it gives way when it cannot. */
#include <string.h>

#include "true_drive.h"

enum {
    DRIVE_UPLOAD = 0x0149,
    VARIABLES_OF_1571 = 0x01AF,
    LOAD_END = 0xAE,
    KERNAL_ONLY = 0x0313,
    DISK_GOING_IN_FRAMES = 150,
    PICTURE_LOGO = 0xF800 + 7 * C64_COLUMNS + 5,
    BAR = 0xD800 + 14 * C64_COLUMNS + 4,
    BAR_WIDTH = 32,
    YELLOW = 7,
    SOLID = 0xA0,
    SCREEN_IS_ON = 0x10,
    VIC_CONTROL = 0xD011
};

/* Each start checks the whole image in memory. Returns how often the KERNAL's LOAD had to help. */
static uint32_t start_counting_loads(C64Setup setup) {
    setup.disk = disk_path;
    c64_switch_on(&setup);
    c64_await_run();
    C64Counter loads = c64_count_calls(KERNAL_LOAD);
    c64_await_start(setup.program ? setup.program : "corridor");
    c64_settle();
    expect_text("More games");
    return c64_calls(loads);
}

static void expect_fast_start(const char *model, uint8_t device, const C64Drive *drive) {
    assert_int_equal(start_counting_loads((C64Setup){.program = "line",
                                                     .device = device,
                                                     .drive = drive,
                                                     .is_exact = true,
                                                     .options = {"-model", model}}),
                     0);
}

static uint32_t loads_for_help(void) {
    C64Counter loads = c64_count_calls(KERNAL_LOAD);
    press("?");
    expect_text("page 1");
    return c64_calls(loads);
}

static void expect_untouched(uint16_t drives_address) {
    uint8_t bytes[12];
    c64_read_drive(drives_address, bytes, sizeof bytes);
    assert_memory_equal(bytes, (uint8_t[sizeof bytes]){0}, sizeof bytes);
}

static void it_serves_programs_and_modes_and_only_reads(void **state) {
    (void)state;
    assert_int_equal(start_counting_loads((C64Setup){.drive = &(C64Drive){0}, .is_exact = true}),
                     0);
    assert_int_equal(loads_for_help(), 0);
    press(C64_STOP "g");
    C64Counter loads = c64_count_calls(KERNAL_LOAD);
    c64_queue_key('a'); /* one of its files has a name of all 16 letters */
    c64_await_program("animal-shogi");
    assert_int_equal(c64_calls(loads), 0);
    monitor_quit();
    shell("cmp \"$DISK\" build/corridor.d64");
}

static void it_keeps_time_on_ntsc_with_a_slow_drive_9(void **state) {
    (void)state;
    expect_fast_start("ntsc", 9, &(C64Drive){.rpm = 290, .track = 35});
}

static void it_keeps_time_on_drean_with_a_fast_drive_and_a_second(void **state) {
    (void)state;
    expect_fast_start("drean", 8,
                      &(C64Drive){.rpm = 306, .wobbles = true, .track = 1, .has_neighbour = true});
}

static void it_serves_a_1571(void **state) {
    (void)state;
    switch_on_with(&(C64Drive){.model = "1571"});
    assert_int_equal(loads_for_help(), 0);
    expect_untouched(VARIABLES_OF_1571);
}

static void another_drive_is_sent_no_code(void **state) {
    (void)state;
    switch_on_with(&(C64Drive){.model = "1581"});
    assert_int_equal(loads_for_help(), 1);
    expect_untouched(DRIVE_UPLOAD);
}

static void a_drive_that_runs_no_code_loads_by_the_kernal(void **state) {
    (void)state;
    assert_int_equal(start_counting_loads(
                         (C64Setup){.program = "line", .drive = &(C64Drive){.runs_no_code = true}}),
                     2);
    assert_int_not_equal(c64_peek(KERNAL_ONLY), 0);
}

static void the_commodore_key_turns_it_off(void **state) {
    (void)state;
    c64_switch_on(&(C64Setup){.program = "line", .disk = disk_path, .drive = &(C64Drive){0}});
    c64_await_run();
    hold_keys(KEY_COMMODORE);
    c64_await_starter("line", "load_part");
    hold_keys(0);
    c64_await_start("line");
    press("g");
    c64_queue_key('q');
    c64_await_run();
    c64_await_starter("corridor", "load_part");
    expect_untouched(DRIVE_UPLOAD);
}

static void a_disk_without_the_reader_loads_by_the_kernal(void **state) {
    (void)state;
    shell("c1541 \"$DISK\" -bpoke 18 18 3 0");
    switch_on_with(&(C64Drive){0});
    assert_int_equal(loads_for_help(), 1);
}

static void spoil_last_block(void) {
    uint16_t place = (uint16_t)(c64_peek_word(LOAD_END) - 100);
    c64_write(place, &(uint8_t){(uint8_t)(c64_peek(place) ^ 4)}, 1);
}

/* The ROM would hide the end of Quoridor's part from whatever checks it. */
static void a_starter_tries_twice_and_sees_under_a_cartridge(void **state) {
    (void)state;
    const char *rom = shell("head -c 8192 /dev/zero > \"$WORK/rom\" && echo \"$WORK/rom\"");
    c64_switch_on(
        &(C64Setup){.disk = disk_path, .drive = &(C64Drive){0}, .options = {"-cart8", rom}});
    c64_await_run();
    C64Counter loads = c64_count_calls(KERNAL_LOAD);
    c64_await_starter("corridor", "verify");
    spoil_last_block();
    c64_await_start("corridor");
    assert_int_equal(c64_calls(loads), 0);
}

static void a_byte_that_is_spoilt_on_the_way_is_noticed(void **state) {
    (void)state;
    switch_on_with(&(C64Drive){0});
    C64Counter loads = c64_count_calls(KERNAL_LOAD);
    c64_queue_key('?');
    run_to("verify");
    run_to("verify");
    spoil_last_block();
    c64_settle();
    expect_text("page 1");
    assert_int_equal(c64_calls(loads), 1);
}

/* These lie on the inner tracks. */
static void make_room(void) {
    shell("c1541 \"$DISK\" -delete 'shogi*' 'four*' 'animal*' 'corridor.book*' 'club*' 'expert*' "
          "'master*'");
}

static void a_program_too_long_for_a_starter_is_left_to_the_kernal(void **state) {
    (void)state;
    make_room();
    shell("c1541 \"$DISK\" -delete line -write build/line.prg line");
    switch_on_with(&(C64Drive){0});
    press("g");
    c64_queue_key('l');
    c64_await_program("line");
}

/* The reader has the DOS's buffers, and its interrupt too, which would have seen the disk go. */
static void a_disk_that_is_changed_in_mid_file_takes_a_save(void **state) {
    (void)state;
    shell("cd \"$WORK\" && seq 9000 > numbers && cc1541 -q -n own -r 19 -w numbers own.d64");
    switch_on_with(&(C64Drive){0});
    start_game(TWO_PEOPLE, 1);
    play_moves("e2", BY_TYPING);
    c64_queue_key('?');
    run_to("verify");
    c64_eject_disk();
    c64_settle();
    expect_text("Put in the Corridor disk");
    press("\n");
    expect_text("Put in the Corridor disk");
    c64_insert_disk(disk_path);
    c64_run_frames(DISK_GOING_IN_FRAMES);
    c64_queue_key('\n');
    run_to("verify");
    c64_insert_disk(shell("echo \"$WORK/own.d64\""));
    c64_settle();
    c64_run_frames(DISK_GOING_IN_FRAMES);
    press(C64_STOP);
    save_as("kept");
    expect_text("Saved as kept");
    monitor_quit();
    shell("cd \"$WORK\" && mv own.d64 \"$DISK\" && cc1541 -q -V \"$DISK\" && "
          "c1541 \"$DISK\" -read numbers read && cmp numbers read");
    assert_string_equal(saved_moves("kept"), "e2");
}

static void a_save_follows_a_mode_on_the_same_disk(void **state) {
    (void)state;
    switch_on_with(&(C64Drive){0});
    start_game(TWO_PEOPLE, 1);
    play_moves("e2", BY_TYPING);
    assert_int_equal(loads_for_help(), 0);
    press(C64_STOP);
    save_as("kept");
    assert_int_equal(loads_for_help(), 0);
    monitor_quit();
    shell("cc1541 -q -V \"$DISK\"");
    assert_string_equal(saved_moves("kept"), "e2");
}

static void await_complaint(void) {
    c64_await_starter("line", "await_key");
    assert_true(starter_complains());
}

static void a_bad_sector_is_reported_and_another_disk_may_be_tried(void **state) {
    (void)state;
    spoil_block("CORRIDOR.SHARED", 3);
    c64_switch_on(&(C64Setup){.program = "line", .disk = disk_path, .drive = &(C64Drive){0}});
    await_complaint();
    c64_insert_disk(shell("cp build/corridor.d64 \"$WORK\" && echo \"$WORK/corridor.d64\""));
    c64_run_cycles(3 * C64_PAL_HZ);
    hold_keys(KEY_SPACE);
    c64_await_starter("line", "fast_load");
    hold_keys(0);
    assert_false(starter_complains());
    c64_await_start("line");
}

/* From the logo to the program's entry, in samples about 50 ms apart. */
static void expect_lively_screen(const char *model, double longest_pause) {
    uint8_t bar[BAR_WIDTH];
    uint8_t before[BAR_WIDTH] = {0};
    unsigned filled = 0;
    c64_switch_on(
        &(C64Setup){.program = "line", .disk = disk_path, .drive = &(C64Drive){.model = model}});
    c64_await_run();
    c64_await_starter("line", "fast_load");
    uint64_t moved = c64_clock();
    while (c64_peek(PICTURE_LOGO) == SOLID) {
        assert_true(c64_peek_chip(VIC_CONTROL) & SCREEN_IS_ON);
        c64_read_chips(BAR, bar, sizeof bar);
        filled = 0;
        for (size_t i = 0; i < sizeof bar; ++i) {
            bar[i] &= 15;
            filled += bar[i] == YELLOW;
        }
        moved = memcmp(bar, before, sizeof bar) ? c64_clock() : moved;
        assert_true((double)(c64_clock() - moved) < longest_pause * C64_PAL_HZ);
        memcpy(before, bar, sizeof bar);
        c64_step(15000);
    }
    assert_in_range(filled, BAR_WIDTH - 6, BAR_WIDTH);
}

static void the_bar_keeps_moving(void **state) {
    (void)state;
    expect_lively_screen("1541", 0.5);
}

static void the_bar_keeps_moving_by_the_kernal_too(void **state) {
    (void)state;
    expect_lively_screen("1581", 2);
}

int run_fast_loader_tests(void) {
    const struct CMUnitTest fast_loader[] = {
        EMULATOR_TEST(it_serves_programs_and_modes_and_only_reads),
        EMULATOR_TEST(it_keeps_time_on_ntsc_with_a_slow_drive_9),
        EMULATOR_TEST(it_keeps_time_on_drean_with_a_fast_drive_and_a_second),
        EMULATOR_TEST(it_serves_a_1571),
        EMULATOR_TEST(another_drive_is_sent_no_code),
        EMULATOR_TEST(a_drive_that_runs_no_code_loads_by_the_kernal),
        EMULATOR_TEST(the_commodore_key_turns_it_off),
        EMULATOR_TEST(a_disk_without_the_reader_loads_by_the_kernal),
        EMULATOR_TEST(a_starter_tries_twice_and_sees_under_a_cartridge),
        EMULATOR_TEST(a_byte_that_is_spoilt_on_the_way_is_noticed),
        EMULATOR_TEST(a_disk_that_is_changed_in_mid_file_takes_a_save),
        EMULATOR_TEST(a_save_follows_a_mode_on_the_same_disk),
        EMULATOR_TEST(a_bad_sector_is_reported_and_another_disk_may_be_tried),
        EMULATOR_TEST(the_bar_keeps_moving),
    };
    return cmocka_run_group_tests(fast_loader, NULL, NULL);
}

static void it_keeps_time_on_every_machine_at_every_speed(void **state) {
    (void)state;
    static const char *const models[] = {"c64", "c64c", "ntsc", "oldntsc", "drean"};
    static const C64Drive drives[] = {{.rpm = 288}, {.rpm = 312}, {.wobbles = true}};
    for (size_t model = 0; model < sizeof models / sizeof *models; ++model) {
        for (size_t drive = 0; drive < sizeof drives / sizeof *drives; ++drive) {
            expect_fast_start(models[model], 8, &drives[drive]);
        }
    }
}

static void the_head_may_start_on_any_track(void **state) {
    (void)state;
    for (uint8_t track = 1; track <= 35; ++track) {
        assert_int_equal(start_counting_loads(
                             (C64Setup){.program = "line", .drive = &(C64Drive){.track = track}}),
                         0);
    }
}

static void it_reads_the_innermost_tracks(void **state) {
    (void)state;
    make_room();
    shell("c1541 \"$DISK\" -delete line.own -delete corridor.shared && cc1541 -q -m "
          "-f line.own -r 28 -w build/starters/line.own "
          "-f corridor.shared -r 30 -w build/starters/shared \"$DISK\"");
    expect_fast_start("c64", 8, &(C64Drive){0});
}

static void a_1571_at_double_speed_loads_by_the_kernal(void **state) {
    (void)state;
    switch_on_with(&(C64Drive){.model = "1571", .is_at_2_mhz = true});
    assert_int_equal(loads_for_help(), 1);
}

int run_slow_fast_loader_tests(void) {
    const struct CMUnitTest fast_loader[] = {
        EMULATOR_TEST(it_keeps_time_on_every_machine_at_every_speed),
        EMULATOR_TEST(the_head_may_start_on_any_track),
        EMULATOR_TEST(it_reads_the_innermost_tracks),
        EMULATOR_TEST(a_1571_at_double_speed_loads_by_the_kernal),
        EMULATOR_TEST(a_program_too_long_for_a_starter_is_left_to_the_kernal),
        EMULATOR_TEST(the_bar_keeps_moving_by_the_kernal_too),
    };
    return cmocka_run_group_tests(fast_loader, NULL, NULL);
}
