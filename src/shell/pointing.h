/* Mouse and touch, turned into the keys that every loop already takes. A machine that has them is
 * built with HAS_POINTER; on any other, the macros here are empty and cost nothing.
 *
 * message_keys forgets all targets, and makes one of each "Key:label" in its line. Name any others
 * after it. */
#ifndef SHELL_POINTING_H
#define SHELL_POINTING_H

#ifdef HAS_POINTER

#include <stdbool.h>
#include <stdint.h>

/* ---- What a game gives, in its pointer/pointing.c ---- */

#define POINT_MOVES   1 /* it has changed the cursor's place, which is now to be drawn */
#define POINT_PRESSES 2 /* Return follows */

/* Answers a movement or a click at `pointer` (pointer.h) with the sum of those. */
uint8_t view_point(bool is_click);

/* ---- What the shell's loops use ---- */

uint8_t pointing_poll(void);
void pointing_begin(const char *keys);
void pointing_add_item(uint8_t column, uint8_t row, uint8_t width, uint8_t height, uint8_t *choice,
                       uint8_t item);
extern bool pointing_has_board;

/* input_poll, with the pointer's events turned into keys. */
#define POLL_INPUT() pointing_poll()

#define POINT_AT_KEYS(keys) pointing_begin(keys)

/* A click on these cells sets the byte `choice` to `item`, and then arrives as Return. */
#define POINT_AT_ITEM(column, row, width, height, choice, item)                                    \
    pointing_add_item(column, row, width, height, &(choice), item)

/* The game's cursor is on show, so its pointer/pointing.c may move it. */
#define POINT_AT_BOARD()  (pointing_has_board = true)
#define POINT_OFF_BOARD() (pointing_has_board = false)

#else

#define POLL_INPUT() input_poll()
#define POINT_AT_KEYS(keys)
#define POINT_AT_ITEM(column, row, width, height, choice, item)
#define POINT_AT_BOARD()
#define POINT_OFF_BOARD()

#endif

#endif
