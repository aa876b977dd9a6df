/* Reads the game off the C64's screen: its text, its tiles and its sprites. Red is at the bottom.
 */
#ifndef EMULATOR_PICTURE_H
#define EMULATOR_PICTURE_H

#include "quoridor/rules/rules.h"
#include "vice/c64.h"

enum {
    MESSAGE_ROW = 22,
    BOARD_COLUMNS = 24
};

/* Fails unless the screen shows the text, in any case. */
void expect_text(const char *text);

/* Lets the pawns land, then fails unless the pawns, the walls, the hands and the distances
 * are all those of the PC's `position`. */
void expect_position(void);

/* The move that the message line starts with, which is the cursor's after a cursor key. */
Move named_move(void);

/* The colours of all the pixels of a square, boiled down to one number. */
uint32_t square_look(uint8_t square);

#endif
