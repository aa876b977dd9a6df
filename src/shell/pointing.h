/* Mouse and touch, turned into the keys that every loop already takes. A machine that has them is
 * built with HAS_POINTER; on any other, the macros here are empty and cost nothing.
 *
 * message_keys forgets all targets, and makes one of each "Key:label" in its line. Name any others
 * after it. */
#ifndef SHELL_POINTING_H
#define SHELL_POINTING_H

#ifdef HAS_POINTER

#include <stdint.h>

void pointing_add_item(uint8_t column, uint8_t row, uint8_t width, uint8_t height, uint8_t *choice,
                       uint8_t item);
void pointing_add_board(void);

/* A click on these cells sets the byte `choice` to `item`, and then arrives as Return. */
#define POINT_AT_ITEM(column, row, width, height, choice, item)                                    \
    pointing_add_item(column, row, width, height, &(choice), item)

/* The game's cursor is on show, so its view/pointing.c may move it. */
#define POINT_AT_BOARD() pointing_add_board()

#else

#define POINT_AT_ITEM(column, row, width, height, choice, item)
#define POINT_AT_BOARD()

#endif

#endif
