/* Every fault of the drive or the disk that VICE can stage. After each the game goes on. */
#include "true_drive.h"

#define OLD_MOVES  "e2 e8"
#define TO_AND_FRO "e2 e8 e1 e9"
#define NEW_MOVES  "d1 f9 e3h c6v"

enum {
    ROUNDS_IN_THREE_BLOCKS = 25,
    KERNAL_FILE_COUNT = 0x98,
    KERNAL_FILE_NUMBERS = 0x259
};

static void put_old_save(void) {
    shell("echo " OLD_MOVES " > \"$WORK/old.txt\" && "
          "build/corridor-disk put \"$DISK\" \"$WORK/old.txt\"");
}

static void start_playing(const C64Setup *setup) {
    c64_start(setup);
    start_game(TWO_PEOPLE, 3);
    play_moves(NEW_MOVES, BY_TYPING);
}

static void start_playing_with_disk(void) {
    start_playing(&(C64Setup){.file = PACKED_FILE, .disk = disk_path});
}

static void expect_refusal(const char *message) {
    expect_text(message);
    expect_position();
}

static void expect_everything_refused(const char *message) {
    save_as("game");
    expect_refusal(message);
    press("l");
    expect_refusal(message);
    press(C64_STOP "?");
    expect_refusal(message);
    press(C64_STOP);
    play_moves("d2", BY_CURSOR);
}

static void with_no_drive(void **state) {
    (void)state;
    start_playing(&(C64Setup){.file = PACKED_FILE});
    expect_everything_refused("No disk drive answers");
    press("qy");
    start_game(TWO_PEOPLE, 3);
    play_moves(GAME_OF_JUMPS, BY_TYPING);
}

/* Without a 1541's ROM, VICE's empty drive answers its address and then falls silent. */
static void with_no_disk(void **state) {
    (void)state;
    start_playing(&(C64Setup){.file = PACKED_FILE, .disk = ""});
    expect_everything_refused("No disk drive answers");
}

/* So a real drive's other answers are put in place of VICE's, just as they have been read. */
static void with_the_answers_of_a_real_drive(void **state) {
    (void)state;
    static const struct {
        uint8_t code; /* in BCD */
        const char *message;
    } answers[] = {
        {0x74, "No disk in the drive"},
        {0x21, "No disk in the drive"},
        {0x72, "The disk is full"},
        {0x23, "Disk error"},
    };
    start_playing_with_disk();
    for (size_t i = 0; i < sizeof answers / sizeof answers[0]; ++i) {
        press("s");
        c64_queue_key('\n');
        run_to("status_read");
        c64_write(c64_label("status_code"), &answers[i].code, 1);
        c64_settle();
        expect_refusal(answers[i].message);
    }
}

static void with_a_protected_disk(void **state) {
    (void)state;
    put_old_save();
    shell("cp \"$DISK\" \"$WORK/before\"");
    start_playing(&(C64Setup){.file = PACKED_FILE, .disk = disk_path, .options = {"-attach8ro"}});
    save_as("new");
    expect_refusal("write-protected");
    save_as("old");
    press("y");
    expect_refusal("write-protected");
    load_game("old");
    expect_text("Loaded old");
    shell("cmp \"$DISK\" \"$WORK/before\"");
}

static void fill_disk_but_for(int blocks) {
    shell("free=$(c1541 \"$DISK\" -list | sed -n 's/ blocks free.*//p') && "
          "head -c $(((free - %d) * 254)) /dev/zero > \"$WORK/filler\" && "
          "c1541 \"$DISK\" -write \"$WORK/filler\" filler",
          blocks);
}

static void expect_full(void) {
    save_as("old");
    press("y");
    expect_refusal("The disk is full");
    monitor_quit();
    assert_string_equal(saved_moves("old"), OLD_MOVES);
    shell("! c1541 \"$DISK\" -list | grep old.new");
}

static void with_a_full_disk(void **state) {
    (void)state;
    put_old_save();
    fill_disk_but_for(0);
    start_playing_with_disk();
    expect_full();
}

static void with_a_disk_that_fills_during_the_save(void **state) {
    (void)state;
    put_old_save();
    shell("yes " TO_AND_FRO " | head -%d > \"$WORK/long.txt\" && "
          "build/corridor-disk put \"$DISK\" \"$WORK/long.txt\"",
          ROUNDS_IN_THREE_BLOCKS);
    fill_disk_but_for(1);
    switch_on();
    load_game("long");
    follow_new_game();
    expect_full();
}

static void with_a_full_directory(void **state) {
    (void)state;
    put_old_save();
    shell("c1541 \"$DISK\" -delete corridor.shared"); /* or the blocks might run out first */
    shell("files=$(c1541 \"$DISK\" -list | grep -c '\" .*\\(seq\\|prg\\)') && "
          "cc1541 -q -m $(seq -f '-f p%%g -w '\"$WORK/old.txt\" $((112 - files))) \"$DISK\"");
    start_playing_with_disk();
    expect_full();
}

static void with_a_file_that_goes_after_it_is_listed(void **state) {
    (void)state;
    put_old_save();
    start_playing_with_disk();
    press("ly");
    shell("c1541 \"$DISK\" -delete old");
    c64_set_number("AttachDevice8d0Readonly", true); /* VICE opens the image afresh */
    pick_by_joystick("old");
    expect_refusal("File not on this disk");
}

static void with_damaged_and_foreign_files(void **state) {
    (void)state;
    static const char *const files[][3] = {
        {"cut", "head -c 120 host-tests/cases/saves/format-1.txt", "damaged"},
        {"changed", "sed s/D5H/D4H/ host-tests/cases/saves/format-1.txt", "damaged"},
        {"letter", "echo Dear Sir or Madam", "not a game"},
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; ++i) {
        shell("%s > \"$WORK/file\" && build/corridor-disk put --as-is \"$DISK\" \"$WORK/file\" %s",
              files[i][1], files[i][0]);
    }
    start_playing_with_disk();
    for (size_t i = 0; i < sizeof files / sizeof files[0]; ++i) {
        load_game(files[i][0]);
        expect_refusal(files[i][2]);
    }
}

static void with_unreadable_sectors(void **state) {
    (void)state;
    put_old_save();
    spoil_block("OLD", 0);
    spoil_block("CORRIDOR.HELP", 0);
    start_playing_with_disk();
    load_game("old");
    expect_refusal("not a game"); /* VICE sends an empty file, and reports no error */
    press("?");
    expect_refusal("Disk error");
}

static void with_modes_missing_cut_short_or_of_another_release(void **state) {
    (void)state;
    shell("head -c 700 build/c64/corridor/mode.set-up > \"$WORK/cut\" && "
          "{ head -c -2 build/c64/corridor/mode.puzzles; printf '\\0\\0'; } > \"$WORK/other\" && "
          "c1541 \"$DISK\" -delete corridor.puzzles -delete corridor.help -delete corridor.set-up "
          "-write \"$WORK/other\" corridor.puzzles -write \"$WORK/cut\" corridor.set-up");
    start_playing_with_disk();
    press("?");
    expect_refusal("Put in the Corridor disk");
    press(C64_STOP "o");
    expect_refusal("Disk error");
    press(C64_STOP "qyz");
    expect_text("Disk error");
    press(C64_STOP);
    expect_text("Marchesi");
    start_game(TWO_PEOPLE, 3);
    play_moves("e2", BY_TYPING);
}

/* Stops at the given call of a routine, in the middle of saving over "old". */
static void overwrite_until(const char *routine, int calls) {
    start_playing_with_disk();
    save_as("old");
    c64_queue_key('y');
    for (int call = 0; call < calls; ++call) {
        run_to(routine);
    }
}

static void with_a_drive_switched_off_in_mid_save(void **state) {
    (void)state;
    static const char *const routines[] = {"_file_write", "_file_read"};
    put_old_save();
    for (size_t i = 0; i < sizeof routines / sizeof routines[0]; ++i) {
        overwrite_until(routines[i], 20);
        c64_switch_drive(false);
        c64_settle();
        expect_refusal("No disk drive answers");
        play_moves("d2", BY_CURSOR);
        assert_string_equal(saved_moves("old"), OLD_MOVES);
    }
}

/* Open ROMs drops a file even when its CLOSE times out. Commodore's KERNAL does not, so the table
 * is filled here as that leaves it. */
static void with_a_drive_that_comes_back_after_a_timeout(void **state) {
    (void)state;
    put_old_save();
    overwrite_until("_file_write", 20);
    c64_switch_drive(false);
    c64_settle();
    expect_refusal("No disk drive answers");
    c64_switch_drive(true);
    c64_write(KERNAL_FILE_COUNT, (uint8_t[]){2, 8, 8}, 3); /* then the input and output devices */
    c64_write(KERNAL_FILE_NUMBERS, (uint8_t[]){32 + 15, 32 + 2}, 2);
    save_as("old");
    press("y");
    expect_text("Saved as old");
    assert_string_equal(saved_moves("old"), NEW_MOVES);
}

static void with_the_power_cut_at_each_step_of_an_overwrite(void **state) {
    (void)state;
    static const struct {
        const char *routine;
        int calls;
        const char *name; /* under which a whole game is then found */
        const char *moves;
    } cuts[] = {
        {"_file_write", 40, "old", OLD_MOVES},
        {"_file_read", 40, "old", OLD_MOVES},
        {"_file_remove", 2, "old", OLD_MOVES},
        {"_file_rename", 1, "old.new", NEW_MOVES},
    };
    for (size_t i = 0; i < sizeof cuts / sizeof cuts[0]; ++i) {
        shell("cp build/corridor.d64 \"$DISK\"");
        put_old_save();
        overwrite_until(cuts[i].routine, cuts[i].calls);
        monitor_kill();

        switch_on();
        load_game(cuts[i].name);
        follow_new_game();
        follow_moves(cuts[i].moves);
        expect_position();
        assert_string_equal(saved_moves("old"), cuts[i].moves);
        save_as("old");
        press("y");
        expect_text("Saved as old");
        assert_string_equal(shell("c1541 \"$DISK\" -list | grep -c '\"old'"), "1");
    }
}

int run_fault_tests(void) {
    const struct CMUnitTest faults[] = {
        EMULATOR_TEST(with_no_drive),
        EMULATOR_TEST(with_no_disk),
        EMULATOR_TEST(with_the_answers_of_a_real_drive),
        EMULATOR_TEST(with_a_protected_disk),
        EMULATOR_TEST(with_a_full_disk),
        EMULATOR_TEST(with_a_disk_that_fills_during_the_save),
        EMULATOR_TEST(with_a_full_directory),
        EMULATOR_TEST(with_a_file_that_goes_after_it_is_listed),
        EMULATOR_TEST(with_damaged_and_foreign_files),
        EMULATOR_TEST(with_unreadable_sectors),
        EMULATOR_TEST(with_modes_missing_cut_short_or_of_another_release),
        EMULATOR_TEST(with_a_drive_switched_off_in_mid_save),
        EMULATOR_TEST(with_a_drive_that_comes_back_after_a_timeout),
        EMULATOR_TEST(with_the_power_cut_at_each_step_of_an_overwrite),
    };
    return cmocka_run_group_tests(faults, NULL, NULL);
}
