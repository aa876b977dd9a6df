#include "fixture.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char disk_path[PATH_MAX];
unsigned tests_begun;

void vice_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    fputc('\n', stderr);
    va_end(arguments);
    fail();
    abort();
}

const char *shell(const char *format, ...) {
    static char output[8192];
    char command[1024];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized) */
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    FILE *pipe = popen(command, "r"); /* NOLINT(cert-env33-c) */
    assert_non_null(pipe);
    size_t length = fread(output, 1, sizeof output - 1, pipe);
    output[length - (length > 0 && output[length - 1] == '\n')] = '\0';
    if (pclose(pipe) != 0) {
        vice_fail("this failed: %s\n%s", command, output);
    }
    return output;
}

int fixture_open(void **state) {
    (void)state;
    ++tests_begun;
    const char *folder = shell("mktemp -d");
    setenv("WORK", folder, 1);
    snprintf(disk_path, sizeof disk_path, "%.1000s/disk.d64", folder);
    setenv("DISK", disk_path, 1);
    shell("cp build/corridor.d64 \"$DISK\"");
    return 0;
}

int fixture_close(void **state) {
    (void)state;
    monitor_kill();
    shell("rm -r \"$WORK\"");
    return 0;
}

void switch_on(void) {
    c64_start(&(C64Setup){.file = PACKED_FILE, .disk = disk_path});
}

void save_as(const char *name) {
    press("s");
    expect_text("Save as");
    c64_type(name);
    press("\n");
}

void load_game(const char *name) {
    press("l");
    if (c64_shows("Discard")) {
        press("y");
    }
    pick_by_joystick(name);
}

const char *saved_moves(const char *name) {
    return shell("build/corridor-disk get \"$DISK\" '%s' > \"$WORK/taken\" && "
                 "build/corridor check \"$WORK/taken\" > \"$WORK/read\" && head -1 \"$WORK/read\"",
                 name);
}
