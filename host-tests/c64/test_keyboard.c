/* Real key events, through a window on Xvfb, so that the program has to read the key matrix. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"
#include "quoridor/notation/move_text.h"

/* Where VICE's usual key map has them. */
#define RESTORE   "Prior"
#define COMMODORE "Tab"

enum {
    MATRIX_ROWS = 8,
    TRIES = 2000,
    FRAMES_FOR_AN_EVENT = 50,
    PAUSE_MICROSECONDS = 10000
};

static pid_t server;

static int start_display(void **state) {
    (void)state;
    int ends[2];
    char display[16] = ":";
    assert_int_equal(pipe(ends), 0);
    server = fork();
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r", "-screen",
               "0", "800x700x24", (char *)NULL);
        _exit(1);
    }
    close(ends[1]);
    size_t length = 1;
    while (length < sizeof display - 1 && read(ends[0], display + length, 1) == 1 &&
           display[length] != '\n') {
        ++length;
    }
    display[length] = '\0';
    close(ends[0]);
    setenv("DISPLAY", display, 1);
    setenv("GDK_BACKEND", "x11", 1);
    return length > 1 ? 0 : -1;
}

static int stop_display(void **state) {
    (void)state;
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    return 0;
}

static bool matrix_is(const uint8_t *rows) {
    uint8_t now[MATRIX_ROWS];
    c64_read(c64_label("held_before"), now, sizeof now);
    return memcmp(rows, now, sizeof now) == 0;
}

/* VICE takes events only while it runs, and on a busy PC so late that a cursor key would repeat. */
static void wait_for_event(int tries, const char *key) {
    static const uint8_t frames_to_repeat = 16;
    if (tries == TRIES) {
        vice_fail("a change of %s never reached the C64", key);
    }
    usleep(PAUSE_MICROSECONDS);
    c64_write(c64_label("repeat_timer"), &frames_to_repeat, 1);
    c64_run_frames(1);
}

/* Sends a key down or up, and runs until the event has found its way to the matrix. */
static void change_key(const char *change, const char *key) {
    uint8_t before[MATRIX_ROWS];
    c64_read(c64_label("held_before"), before, sizeof before);
    shell("xdotool %s %s", change, key);
    for (int tries = 0; matrix_is(before); ++tries) {
        wait_for_event(tries, key);
    }
}

/* A key such as Left is two on the C64, which may go one after the other. */
static void tap(const char *key) {
    uint8_t before[MATRIX_ROWS];
    c64_read(c64_label("held_before"), before, sizeof before);
    change_key("keydown", key);
    shell("xdotool keyup %s", key);
    for (int tries = 0; !matrix_is(before); ++tries) {
        wait_for_event(tries, key);
    }
    c64_settle();
}

static void press_restore(const char *handler) {
    uint16_t address = c64_label(handler);
    shell("xdotool keydown " RESTORE);
    for (int tries = 0; !c64_run_to(address, 1); ++tries) {
        assert_true(tries < TRIES);
        usleep(PAUSE_MICROSECONDS);
    }
    shell("xdotool keyup " RESTORE);
}

static void type_with_overlapping_fingers(void) {
    change_key("keydown", "e");
    change_key("keydown", "3");
    change_key("keyup", "e");
    change_key("keydown", "h");
    change_key("keydown", "Return");
    change_key("keyup", "3");
    change_key("keyup", "h");
    change_key("keyup", "Return");
    c64_settle();
    follow_moves("e3h");
    expect_position();
}

static void steer_with_shifted_and_held_keys(void) {
    tap("Left");
    assert_int_equal(named_move(), move_from_text("d8"));
    tap("Up");
    assert_int_equal(named_move(), move_from_text("d9"));
    change_key("keydown", "Right");
    c64_wait_for("i9", 50);
    change_key("keyup", "Right");
}

/* For a moment Shift and both cursor keys are down, which closes A as well. */
static void roll_from_up_to_left(void) {
    tap("Down");
    assert_int_equal(named_move(), move_from_text("i8"));
    change_key("keydown", "Shift_L");
    change_key("keydown", "Down");
    change_key("keydown", "Right");
    change_key("keyup", "Down");
    change_key("keyup", "Right");
    change_key("keyup", "Shift_L");
    c64_settle();
    assert_int_equal(named_move(), move_from_text("h9"));
}

/* E, 3 and 5 close T, so neither of the last two is typed. */
static void press_three_corners_of_a_rectangle(void) {
    change_key("keydown", "e");
    change_key("keydown", "3");
    shell("xdotool keydown 5");
    for (int frame = 0; frame < FRAMES_FOR_AN_EVENT; ++frame) {
        wait_for_event(frame, "5");
    }
    shell("xdotool keyup 5");
    change_key("keyup", "3");
    change_key("keyup", "e");
    c64_settle();
    expect_text("e3_");
    tap("Escape");
}

static void press_shift_commodore_and_restore(void) {
    static C64Video before;
    static C64Video after;
    c64_settle();
    c64_run_frames(3);
    c64_read_video(&before);
    change_key("keydown", "Shift_L");
    tap(COMMODORE);
    change_key("keyup", "Shift_L");
    press_restore("ignore_restore");
    c64_run_frames(3);
    c64_read_video(&after);
    assert_memory_equal(&before, &after, offsetof(C64Video, vic));
    assert_int_equal(before.vic[VIC_MEMORY_LAYOUT], after.vic[VIC_MEMORY_LAYOUT]);

    change_key("keydown", "Escape"); /* RUN/STOP, which opens the menu */
    press_restore("ignore_restore");
    change_key("keyup", "Escape");
    c64_settle();
    expect_text("Undo");
    tap("Escape");
}

static void reads_the_matrix_and_ignores_restore_and_shift_commodore(void **state) {
    (void)state;
    c64_start(&(C64Setup){.file = CARTRIDGE, .disk = disk_path, .has_window = true});
    shell("xdotool mousemove 300 300"); /* with no window manager, keys go where the mouse is */
    tap("n");
    tap("2");
    tap("s");
    follow_new_game();
    type_with_overlapping_fingers();
    steer_with_shifted_and_held_keys();
    roll_from_up_to_left();
    press_three_corners_of_a_rectangle();
    press_shift_commodore_and_restore();
    change_key("keydown", "Shift_L"); /* sent as one key, ? could be let go before its / came */
    tap("slash");
    change_key("keyup", "Shift_L");
    expect_text("page 1");
    tap("Escape");
    play_moves("e8", BY_TYPING);
}

int run_keyboard_tests(void) {
    const struct CMUnitTest keyboard[] = {
        EMULATOR_TEST(reads_the_matrix_and_ignores_restore_and_shift_commodore),
    };
    return cmocka_run_group_tests(keyboard, start_display, stop_display);
}
