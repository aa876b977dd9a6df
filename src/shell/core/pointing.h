/* Mouse and touch, turned into the keys that every loop already takes. A machine that has them is
 * built with HAS_POINTER; on any other, the macros here are empty and cost nothing.
 *
 * message_keys forgets all targets, and each key of its prompt is one. Name any others after it. */
#ifndef SHELL_CORE_POINTING_H
#define SHELL_CORE_POINTING_H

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
void pointing_begin(void);
void pointing_forget_keys(void);
void pointing_add_key(uint8_t column, uint8_t kind, const char *label);
void pointing_end_key(uint8_t column);
void pointing_take_any_click(void);
void pointing_add_item(uint8_t column, uint8_t row, uint8_t item, const char *label,
                       const char *value);
extern bool pointing_has_board;

/* input_poll, with the pointer's events turned into keys. */
#define POLL_INPUT() pointing_poll()

#define POINT_AT_NOTHING() pointing_begin()

/* As a prompt is drawn: its start, and the start and the end of each item. */
#define POINT_AT_NO_KEYS()                pointing_forget_keys()
#define POINT_AT_KEY(column, kind, label) pointing_add_key(column, kind, label)
#define POINT_UP_TO(column)               pointing_end_key(column)

/* A click on this item of a menu sets menu_choice, and then arrives as Return. */
#define POINT_AT_ITEM(column, row, item, label, value)                                             \
    pointing_add_item(column, row, item, label, value)

/* The game's cursor is on show, so its pointer/pointing.c may move it. */
#define POINT_AT_BOARD()  (pointing_has_board = true)
#define POINT_OFF_BOARD() (pointing_has_board = false)

#else

#define POLL_INPUT() input_poll()
#define POINT_AT_NOTHING()
#define POINT_AT_NO_KEYS()
#define POINT_AT_KEY(column, kind, label)
#define POINT_UP_TO(column)
#define POINT_AT_ITEM(column, row, item, label, value)
#define POINT_AT_BOARD()
#define POINT_OFF_BOARD()

#endif

#endif
