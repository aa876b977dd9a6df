/* How long Quoridor takes to come out of its packed file, and out of the cartridge. */
#include <stdio.h>

#include "bench.h"

static void time_start(const char *file) {
    uint32_t cycles = 0;
    c64_start(&(C64Setup){.file = file, .start_cycles = &cycles});
    printf("VICE start of %s: %u cycles, %.1f s\n", file, cycles, (double)cycles / C64_PAL_HZ);
}

void bench_start(void) {
    time_start(PACKED_FILE);
    time_start(CARTRIDGE);
}
