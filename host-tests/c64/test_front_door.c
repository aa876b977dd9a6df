/* From the title to every program of the manifest, and back. */
#include <string.h>

#include "program_list.h"
#include "shell/version.h"
#include "true_drive.h"

#define MANIFEST_PROGRAM "tools/scripts/c64/manifest.sh | grep ^program | sed -n %zup | cut -d'|' "

static const char *const other_programs[] = {OTHER_PROGRAMS};
#define OTHER_COUNT (sizeof other_programs / sizeof *other_programs)

/* Programs count from 0, as in the manifest. `place` is the one's in the menu of the other. */
static void start_by_joystick(size_t program, size_t place) {
    pick_by_joystick("More games");
    expect_text(shell(MANIFEST_PROGRAM "-f4", program + 1));
    for (size_t i = 0; i < place; ++i) {
        push(STICK_DOWN);
    }
    c64_joystick(STICK_FIRE);
    c64_run_frames(3);
    c64_joystick(0);
    c64_await_program(shell("basename $(" MANIFEST_PROGRAM "-f3) .prg", program + 1));
    c64_settle();
    expect_text("Corridor " CORRIDOR_VERSION);
    expect_text("Joystick");
}

static void go_there_and_back(size_t program) {
    start_by_joystick(program, program - 1);
    start_by_joystick(0, 0);
}

static void the_cartridge_leads_to_every_program_and_back(void **state) {
    (void)state;
    c64_start(&(C64Setup){.file = CARTRIDGE});
    c64_settle();
    for (size_t program = 1; program <= OTHER_COUNT; ++program) {
        go_there_and_back(program);
    }
    press("?");
    expect_text("page 1");
}

static void the_disk_in_drive_9_leads_back_to_quoridor(void **state) {
    (void)state;
    c64_start(&(C64Setup){.program = "line", .disk = disk_path, .device = 9});
    c64_settle();
    start_by_joystick(0, 0);
    start_game(TWO_PEOPLE, 1);
    play_moves("e2", BY_TYPING);
    save_as("kept");
    expect_text("Saved as");
}

static void the_disk_leads_to_every_program_and_back(void **state) {
    (void)state;
    switch_on();
    c64_settle();
    for (size_t program = 1; program <= OTHER_COUNT; ++program) {
        go_there_and_back(program);
    }
}

static void a_missing_program_leaves_the_title_working(void **state) {
    (void)state;
    shell("c1541 \"$DISK\" -delete '%s'", other_programs[0]);
    switch_on();
    press("gf");
    expect_text("not on this disk");
    start_game(TWO_PEOPLE, 1);
    play_moves("e2", BY_TYPING);
}

static void expect_starter_to_complain(void) {
    c64_await_starter("four", "await_key");
    assert_true(starter_complains());
}

static void try_again(void) {
    hold_keys(KEY_SPACE);
    c64_await_starter("four", "fast_load");
    hold_keys(0);
}

static void a_missing_or_foreign_part_is_asked_for(void **state) {
    (void)state;
    shell("c1541 \"$DISK\" -delete corridor.shared -delete four.own -write LICENSE four.own");
    switch_on();
    press("g");
    c64_queue_key('f');
    c64_await_run();
    expect_starter_to_complain();
    shell("c1541 \"$DISK\" -write build/starters/shared corridor.shared");
    try_again();
    expect_starter_to_complain();
    shell("c1541 \"$DISK\" -delete four.own -write build/starters/four.own four.own");
    try_again();
    c64_await_start("four");
}

int run_front_door_tests(void) {
    const struct CMUnitTest front_door[] = {
        EMULATOR_TEST(the_cartridge_leads_to_every_program_and_back),
        EMULATOR_TEST(the_disk_in_drive_9_leads_back_to_quoridor),
        EMULATOR_TEST(a_missing_program_leaves_the_title_working),
        EMULATOR_TEST(a_missing_or_foreign_part_is_asked_for),
    };
    return cmocka_run_group_tests(front_door, NULL, NULL);
}

int run_slow_front_door_tests(void) {
    const struct CMUnitTest front_door[] = {
        EMULATOR_TEST(the_disk_leads_to_every_program_and_back)};
    return cmocka_run_group_tests(front_door, NULL, NULL);
}
