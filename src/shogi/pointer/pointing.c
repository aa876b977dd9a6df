/* A click picks up a piece, on the board or in hand, and another puts it down. */
#include "shell/core/pointing.h"

#include "pointer.h"
#include "shogi/view/cursor.h"
#include "shogi/view/table.h"

/* Which of `count` squares from cell `first` holds this pixel, or -1. */
static int square_at(int pixel, int first, int count) {
    int cell = pixel / CELL_PIXELS - first;

    return cell >= 0 && cell < count * SQUARE_CELLS ? cell / SQUARE_CELLS : -1;
}

static uint8_t place_under_pointer(void) {
    int column = square_at(pointer.x, BOARD_LEFT, BOARD_SIZE);
    int row = square_at(pointer.y, BOARD_TOP, BOARD_SIZE);

    if (row >= 0 && column >= 0) {
        return SQUARE(BOARD_SIZE - column, row + 1);
    }
    if (row >= 0 && row < GOLD && square_at(pointer.x, HAND_LEFT, 1) == 0) {
        return (uint8_t)(HAND_PLACE + row);
    }
    return NO_SQUARE;
}

uint8_t view_point(bool is_click) {
    uint8_t place = place_under_pointer();

    if (place == NO_SQUARE || (place == cursor_place && !is_click)) {
        return 0;
    }
    cursor_place = place;
    return is_click ? POINT_MOVES | POINT_PRESSES : POINT_MOVES;
}
