/* From the title to every program of the manifest, and back. */
#include <string.h>

#include "fixture.h"
#include "program_list.h"
#include "shell/version.h"
#include "vice/internal.h"

enum {
    KERNAL_SCREEN = 0x0400,
    KERNAL_LOAD = 0xFFD5,
    KERNAL_GETIN = 0xFFE4
};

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
    press("g1");
    expect_text("not on this disk");
    start_game(TWO_PEOPLE, 1);
    play_moves("e2", BY_TYPING);
}

/* The starter speaks through the KERNAL, whose screen is at $0400 and numbers A as 1. */
static void expect_starter_to_ask_for(const char *part) {
    char screen[C64_ROWS * C64_COLUMNS + 1] = "";
    run_to_breakpoint(KERNAL_GETIN, ROMS_IN);
    c64_read(KERNAL_SCREEN, screen, sizeof screen - 1);
    for (char *cell = screen; cell < screen + sizeof screen - 1; ++cell) {
        *cell = (char)(*cell < ' ' ? *cell + 'a' - 1 : *cell);
    }
    assert_non_null(strstr(screen, "cannot load"));
    assert_non_null(strstr(screen, part));
}

static void a_missing_or_foreign_part_is_asked_for(void **state) {
    (void)state;
    shell("c1541 \"$DISK\" -delete corridor.shared -delete four.own -write LICENSE four.own");
    switch_on();
    press("g");
    c64_queue_key('1');
    expect_starter_to_ask_for("corridor.shared");
    shell("c1541 \"$DISK\" -write build/starters/shared corridor.shared");
    c64_queue_key(' ');
    run_to_breakpoint(KERNAL_LOAD, ROMS_IN);
    expect_starter_to_ask_for("four.own");
    shell("c1541 \"$DISK\" -delete four.own -write build/starters/four.own four.own");
    c64_queue_key(' ');
    load_labels("four");
    run_to_breakpoint(c64_label("_main"), ROMS_OUT);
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
