/* How long a 1541 makes the player wait, each time with its motor stopped at first. */
#include <stdio.h>

#include "bench.h"

#define DISK        "build/corridor.d64"
#define IDLE_FRAMES 300

static uint64_t began;

static double seconds(void) {
    return (double)(c64_clock() - began) / C64_PAL_HZ;
}

static void begin(char key) {
    c64_run_frames(IDLE_FRAMES);
    began = c64_clock();
    c64_queue_key(key);
}

bool bench_load(void) {
    c64_switch_on(&(C64Setup){.disk = DISK, .drive = &(C64Drive){0}, .options = {"-attach8ro"}});
    began = c64_clock();
    c64_await_program("corridor");
    c64_settle();
    printf("LOAD to the title: %.1f s\n", seconds());
    begin('?');
    c64_settle();
    printf("Help: %.1f s\n", seconds());
    press(C64_STOP "g");
    begin('2');
    c64_await_program("animal-shogi");
    c64_settle();
    printf("To Animal Shogi: %.1f s\n", seconds());
    return true;
}
