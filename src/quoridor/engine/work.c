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
uint8_t work_poll_pages = SLICE_PAGES;

static uint16_t limit;
static uint16_t progress_remainder;

void work_begin(uint16_t slice_limit) {
    limit = slice_limit;
    work_units = work_slices = progress_remainder = 0;
    work_is_over = false;
}

static void count_slice(void) {
    work_units -= SLICE_PAGES * 256;
    if (work_slices < limit) {
        /* 255 * work_slices / limit, with no division. */
        for (progress_remainder += 255; progress_remainder >= limit; progress_remainder -= limit) {
            ++engine_status.progress;
        }
    }
    ++work_slices;
}

static void let_interrupt(void) {
    if (engine_interrupted()) {
        work_is_over = true;
    }
}

bool work_poll(void) {
    bool is_due = false;

    if ((uint8_t)(work_units >> 8) >= SLICE_PAGES) {
        is_due = true;
        count_slice();
    }
    let_interrupt();
    return is_due;
}

void work_poll_to_limit(void) {
    if (work_poll() && work_slices >= limit) {
        work_is_over = true;
    }
}

void work_poll_if_watched(void) {
    if (work_poll_pages == 0) {
        let_interrupt();
    }
}
