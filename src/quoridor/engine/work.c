#include "quoridor/engine/work.h"

#include "quoridor/engine/status.h"

/* In the zero page, as work.h promises. The formatter would split the pragma's name. */
// clang-format off
#ifdef __CC65__
#pragma bss-name(push, "ZEROPAGE")
#endif
uint16_t work_units;
#ifdef __CC65__
#pragma bss-name(pop)
#endif
// clang-format on

EngineStatus engine_status;
uint16_t work_slices;
bool work_is_over;

static uint16_t limit;
static uint16_t progress_remainder;

void work_begin(uint16_t slice_limit) {
    limit = slice_limit;
    work_units = work_slices = progress_remainder = 0;
    work_is_over = false;
}

void work_count_slice(void) {
    work_units -= SLICE_PAGES * 256;
    if (work_slices < limit) {
        /* 255 * work_slices / limit, with no division. */
        for (progress_remainder += 255; progress_remainder >= limit; progress_remainder -= limit) {
            ++engine_status.progress;
        }
    }
    ++work_slices;
    if (engine_interrupted()) {
        work_is_over = true;
    }
}

void work_end_slice(void) {
    work_count_slice();
    if (work_slices >= limit) {
        work_is_over = true;
    }
}
