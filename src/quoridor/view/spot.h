/* Where a move is on the screen, whichever way the board is turned. */
#ifndef QUORIDOR_VIEW_SPOT_H
#define QUORIDOR_VIEW_SPOT_H

#include "quoridor/rules/board.h"

/* In pixels: the top left square, and the distance from each square to the next. */
#define BOARD_X       12
#define BOARD_Y       16
#define SQUARE_WIDTH  16
#define SQUARE_HEIGHT 12
#define COLUMN_PITCH  20
#define ROW_PITCH     16

/* The side of the screen that red starts from. */
enum {
    RED_AT_BOTTOM,
    RED_AT_TOP,
    RED_AT_LEFT,
    RED_AT_RIGHT,
    ORIENTATION_COUNT
};
extern uint8_t orientation;
#define IS_SIDEWAYS() (orientation >= RED_AT_LEFT)

enum {
    SPOT_SQUARE,
    SPOT_ACROSS, /* a wall, as it looks on the screen */
    SPOT_UPRIGHT,
    SPOT_KINDS
};

/* Columns and rows count squares from the top left. A wall's are those of the top left square of
 * the four that it touches. */
typedef struct {
    uint8_t kind;
    uint8_t column;
    uint8_t row;
} Spot;

extern Spot spot;

/* Sets `spot`. */
void spot_find(Move move);

/* The move at `spot`. */
Move spot_move(void);

#endif
