/* The cursor follows the mouse over the empty squares, and a click marks one. */
#include "shell/core/pointing.h"

#include "line/rules.h"
#include "line/view/grid.h"
#include "small-game/pointer/area.h"

uint8_t view_point(bool is_click) {
    for (uint8_t square = 0; square < SQUARE_LIMIT; ++square) {
        uint8_t owner = position.owners[square];

        grid_find(square);
        if (owner != OFF_BOARD && area_has_pointer() &&
            (is_click || (owner == NOBODY && square != cursor))) {
            cursor = square;
            return is_click ? POINT_MOVES | POINT_PRESSES : POINT_MOVES;
        }
    }
    return 0;
}
