/* A click picks up a piece, on the board or in hand, and another puts it down. */
#include "shell/core/pointing.h"

#include "animal-shogi/view/cursor.h"
#include "animal-shogi/view/table.h"
#include "small-game/pointer/area.h"

uint8_t view_point(bool is_click) {
    for (uint8_t place = 0; place < NO_PLACE; ++place) {
        bool is_of_use = is_own(place) || is_target(place);

        table_find(place);
        if (area_has_pointer() &&
            (is_click ? is_of_use || !IS_HAND(place) : is_of_use && place != cursor)) {
            cursor = place;
            return is_click ? POINT_MOVES | POINT_PRESSES : POINT_MOVES;
        }
    }
    return 0;
}
