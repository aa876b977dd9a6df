/* Runs the C64 from breakpoint to breakpoint, and keeps its time. */
#include <stdio.h>
#include <string.h>

#include "internal.h"

#define NO_KEYS "(@ram:$c6 == $00)"

enum {
    COMMAND_GET_BREAKPOINT = 0x11,
    HIT_COUNT_OFFSET = 13,
    COMMAND_BREAKPOINT = 0x12,
    COMMAND_DELETE_BREAKPOINT = 0x13,
    COMMAND_CONDITION = 0x22,
    COMMAND_STEP = 0x71,
    STACK_PAGE = 0x100,
    INTERRUPT_PUSHES = 7, /* the flags, A, X, Y, the processor port and the call of video_frame */
    ON_STORE = 2,
    ON_EXECUTE = 4,
    CHRIN = 0xFFCF,
    IMAGE_START = 0x0400,
    FRAME_LINE = 251,
    PAL_LINES = 312,
    PAL_LINE_CYCLES = 63,
    LONGEST_RUN = 250, /* a condition compares only the low byte of the frame count */
    SETTLING_FRAMES = 30000
};

static uint16_t frame_interrupt, frame_counter, idle_loop;
static uint16_t last_count;
static uint32_t frames_run;
static uint64_t last_cycles;
static bool is_counting_bytes;

static Breakpoint set_checkpoint(uint16_t first, uint16_t last, const char *condition,
                                 uint8_t access, bool stops) {
    uint8_t body[128] = {(uint8_t)first, (uint8_t)(first >> 8),
                         (uint8_t)last,  (uint8_t)(last >> 8),
                         stops,          true,
                         access,         false};
    Breakpoint breakpoint;
    memcpy(&breakpoint, monitor_request(COMMAND_BREAKPOINT, body, 8).bytes, sizeof breakpoint);
    if (condition) {
        memcpy(body, &breakpoint, sizeof breakpoint);
        body[4] = (uint8_t)snprintf((char *)body + 5, sizeof body - 5, "%s", condition);
        monitor_request(COMMAND_CONDITION, body, 5U + body[4]);
    }
    return breakpoint;
}

Breakpoint set_breakpoint(uint16_t first, uint16_t last, const char *condition) {
    return set_checkpoint(first, last, condition, ON_EXECUTE, true);
}

void delete_breakpoint(Breakpoint breakpoint) {
    monitor_request(COMMAND_DELETE_BREAKPOINT, &breakpoint, sizeof breakpoint);
}

void start_clock(void) {
    frame_interrupt = c64_label("_video_frame");
    frame_counter = c64_label("frames");
    idle_loop = c64_label("_clock_wait_frame");
    is_counting_bytes = false;
    last_cycles = frames_run = last_count = 0;
}

static void count_frames(void) {
    uint16_t count = c64_peek_word(frame_counter);
    frames_run += (uint16_t)(count - last_count);
    last_count = count;
}

/* Unless another breakpoint comes first, a run ends as an interrupt has counted its frame and is
 * about to draw it. Returns false if one did come first. */
static bool run(unsigned frames) {
    while (frames > 0) {
        char condition[96];
        unsigned part = frames < LONGEST_RUN ? frames : LONGEST_RUN;
        snprintf(condition, sizeof condition, "(@ram:$%04x == $%02x) && " ROMS_OUT, frame_counter,
                 (last_count + part) & 0xFF);
        Breakpoint breakpoint = set_breakpoint(frame_interrupt, frame_interrupt, condition);
        uint16_t stopped_at = monitor_run();
        delete_breakpoint(breakpoint);
        count_frames();
        if (stopped_at != frame_interrupt) {
            return false;
        }
        frames -= part;
    }
    return true;
}

void c64_run_frames(unsigned frames) {
    run(frames);
}

static bool run_until(uint16_t address, const char *condition, unsigned frames) {
    Breakpoint breakpoint = set_breakpoint(address, address, condition);
    bool reached = !run(frames);
    delete_breakpoint(breakpoint);
    return reached;
}

bool c64_run_to(uint16_t address, unsigned frames) {
    return run_until(address, ROMS_OUT, frames);
}

uint16_t c64_step(uint16_t instructions) {
    uint8_t body[] = {false, (uint8_t)instructions, (uint8_t)(instructions >> 8)};
    monitor_request(COMMAND_STEP, body, sizeof body);
    uint16_t next = monitor_wait();
    count_frames();
    return next;
}

uint16_t c64_interrupted_at(void) {
    return c64_peek_word((uint16_t)(STACK_PAGE + monitor_stack_pointer() + 1 + INTERRUPT_PUSHES));
}

void c64_settle(void) {
    if (!run_until(idle_loop, NO_KEYS " && " ROMS_OUT, SETTLING_FRAMES)) {
        vice_fail("the program never waits for a key:\n%s", c64_screen());
    }
}

uint32_t c64_frames(void) {
    return frames_run;
}

uint64_t c64_cycles(void) {
    unsigned lines = (unsigned)(monitor_line() + PAL_LINES - FRAME_LINE) % PAL_LINES;
    uint64_t cycles =
        ((uint64_t)frames_run * PAL_LINES + lines) * PAL_LINE_CYCLES + monitor_cycle();
    if (cycles < last_cycles) { /* a frame has begun, and its interrupt has yet to count it */
        cycles += C64_PAL_FRAME_CYCLES;
    }
    return last_cycles = cycles;
}

C64Counter c64_count_calls(uint16_t address) {
    return set_checkpoint(address, address, ROMS_IN, ON_EXECUTE, false);
}

uint32_t c64_calls(C64Counter counter) {
    MonitorReply reply = monitor_request(COMMAND_GET_BREAKPOINT, &counter, sizeof counter);
    return monitor_long(reply.bytes + HIT_COUNT_OFFSET);
}

/* A byte comes by CHRIN or by LOAD, and nothing else in the KERNAL writes to a program's memory. */
uint32_t c64_bytes_read(void) {
    static Breakpoint by_chrin, by_load;
    static uint32_t counted;
    if (!is_counting_bytes) {
        is_counting_bytes = true;
        by_chrin = c64_count_calls(CHRIN);
        by_load = set_checkpoint(IMAGE_START, VIC - 1, ROMS_IN, ON_STORE, false);
        counted = 0;
    }
    uint32_t before = counted;
    counted = c64_calls(by_chrin) + c64_calls(by_load);
    return counted - before;
}
