/* How long Quoridor takes to come out of its packed file, and out of the cartridge. */
#include <stdio.h>

#include "bench.h"

static void time_start(const char *file) {
    c64_switch_on(&(C64Setup){.file = file});
    c64_await_run();
    uint64_t began = c64_clock();
    c64_await_start("corridor");
    uint32_t cycles = (uint32_t)(c64_clock() - began);
    printf("VICE start of %s: %u cycles, %.1f s\n", file, cycles, (double)cycles / C64_PAL_HZ);
}

void bench_start(void) {
    time_start(PACKED_FILE);
    time_start(CARTRIDGE);
}
