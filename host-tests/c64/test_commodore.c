/* What Commodore's KERNAL and DOS do that Open ROMs and VICE's own drive hide. hooks.s stands in
 * for the KERNAL. */
#include <stdio.h>

#include "true_drive.h"

#define CARTRIDGE_RAM "-georam"

enum {
    HOOKS = 0xDE00,
    CHKIN_HOOK = HOOKS + 3,
    CHKIN_VECTOR = 0x031E,
    LOAD_VECTOR = 0x0330,
    WATCHDOG_SECONDS = 10
};

static void set_vector(uint16_t vector, uint16_t address) {
    c64_write(vector, (uint8_t[]){(uint8_t)address, (uint8_t)(address >> 8)}, 2);
}

static void start_with_commodores_load(const C64Drive *drive) {
    uint8_t code[256];
    FILE *file = fopen("build/tests/hooks", "rb");
    assert_non_null(file);
    size_t length = fread(code, 1, sizeof code, file);
    fclose(file);
    c64_start(&(C64Setup){.file = PACKED_FILE,
                          .disk = drive ? disk_path : NULL,
                          .drive = drive,
                          .options = {CARTRIDGE_RAM}});
    c64_settle();
    c64_write_chips(HOOKS, code, length);
    set_vector(LOAD_VECTOR, HOOKS);
}

/* Sooner than the watchdog could have ended a wait. */
static void expect_promptly(const char *keys, const char *text) {
    uint64_t began = c64_clock();
    press(keys);
    expect_text(text);
    assert_in_range(c64_clock() - began, 0, WATCHDOG_SECONDS * 9 / 10 * C64_PAL_HZ);
}

static void a_hooked_load_is_left_to_do_the_job(void **state) {
    (void)state;
    start_with_commodores_load(&(C64Drive){0});
    C64Counter loads = c64_count_calls(HOOKS);
    press("?");
    expect_text("page 1");
    assert_int_equal(c64_calls(loads), 1);
}

static void a_hook_that_the_program_overwrites_is_dropped(void **state) {
    (void)state;
    c64_switch_on(&(C64Setup){.file = PACKED_FILE, .disk = disk_path});
    c64_await_run();
    set_vector(LOAD_VECTOR, 0xC000);
    c64_await_start("corridor");
    press("?");
    expect_text("page 1");
}

static void a_bad_sector_in_a_mode_is_a_disk_error(void **state) {
    (void)state;
    spoil_block("CORRIDOR.HELP", 1);
    start_with_commodores_load(&(C64Drive){0});
    expect_promptly("?", "Disk error");
    press(C64_STOP "o");
    expect_text("First move");
}

static void a_bad_sector_in_a_starter_resets_the_machine(void **state) {
    (void)state;
    spoil_block("LINE", 2);
    start_with_commodores_load(&(C64Drive){0});
    press("g");
    c64_queue_key('l');
    c64_await_reset();

    switch_on_with(&(C64Drive){0}); /* Open ROMs' LOAD takes it for the end of the file */
    press("g");
    c64_queue_key('l');
    c64_await_reset();
}

static void a_bad_sector_in_another_game_is_reported(void **state) {
    (void)state;
    spoil_block("CORRIDOR.SHARED", 2);
    start_with_commodores_load(&(C64Drive){0});
    press("g");
    c64_queue_key('l');
    c64_await_run();
    c64_await_starter("line", "await_key");
    assert_true(starter_complains());
    hold_keys(KEY_STOP);
    c64_await_reset();
}

static void with_no_drive_nothing_waits_for_its_status(void **state) {
    (void)state;
    start_with_commodores_load(NULL);
    set_vector(CHKIN_VECTOR, CHKIN_HOOK);
    c64_write(c64_label("open_roms"), &(uint8_t){0}, 1);
    expect_promptly("?", "No disk drive answers");
    expect_promptly(C64_STOP "o", "No disk drive answers");
    expect_promptly(C64_STOP "z", "No disk drive answers");
}

static void the_cartridge_waits_for_a_drive_to_wake(void **state) {
    (void)state;
    C64Setup setup = {
        .file = CARTRIDGE, .disk = disk_path, .drive = &(C64Drive){.wakes_late = true}};
    shell("c1541 \"$DISK\" -write host-tests/cases/saves/progress-1.txt corridor.you,s");
    c64_start(&setup);
    expect_promptly("", "More games");
    press("d");
    expect_text("Highest level beaten: Casual");
}

int run_commodore_tests(void) {
    const struct CMUnitTest commodore[] = {
        EMULATOR_TEST(a_hooked_load_is_left_to_do_the_job),
        EMULATOR_TEST(a_hook_that_the_program_overwrites_is_dropped),
        EMULATOR_TEST(a_bad_sector_in_a_mode_is_a_disk_error),
        EMULATOR_TEST(a_bad_sector_in_a_starter_resets_the_machine),
        EMULATOR_TEST(a_bad_sector_in_another_game_is_reported),
        EMULATOR_TEST(with_no_drive_nothing_waits_for_its_status),
        EMULATOR_TEST(the_cartridge_waits_for_a_drive_to_wake),
    };
    return cmocka_run_group_tests(commodore, NULL, NULL);
}
