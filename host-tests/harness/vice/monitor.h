/* Starts VICE and talks to its binary monitor. */
#ifndef MONITOR_H
#define MONITOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes; /* valid until the next call */
    size_t length;
} MonitorReply;

/* Reports that VICE, or the C64 in it, has failed, and exits. A program may supply its own. */
void vice_fail(const char *format, ...) __attribute__((format(printf, 1, 2), noreturn));

/* Starts VICE with these further arguments, ended by NULL, and leaves the C64 stopped. x64sc is
 * exact to the cycle; x64 draws a line at a time, and is several times as fast. */
void monitor_start(const char *const *arguments, bool is_exact);

/* Gives a command to VICE's text monitor, which can do a few things more, and returns its answer.
 */
const char *monitor_say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Quits VICE in good order, or, as a power cut would, with no chance to finish anything. */
void monitor_quit(void);
void monitor_kill(void);

MonitorReply monitor_request(uint8_t command, const void *body, size_t length);

/* Runs the C64 to its next breakpoint, and returns the address where it stopped. */
uint16_t monitor_run(void);

/* The same, after a request that has set the C64 running. */
uint16_t monitor_wait(void);

/* The raster line, the cycle within it and the stack pointer at the last stop. */
uint16_t monitor_line(void);
uint16_t monitor_cycle(void);
uint8_t monitor_stack_pointer(void);

uint16_t monitor_word(const uint8_t *bytes);
uint32_t monitor_long(const uint8_t *bytes);

#endif
