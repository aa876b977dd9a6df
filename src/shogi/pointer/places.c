/* A place is a square, or a row of the hand. */
#include "shell/pointer/places.h"

#include <string.h>

#include "shell/core/pointing.h"
#include "shell/pointer/gestures.h"
#include "shogi/notation/names.h"
#include "shogi/rules/move.h"
#include "shogi/view/cursor.h"
#include "shogi/view/table.h"

#define SQUARE_PIXELS (SQUARE_CELLS * CELL_PIXELS)

Board places_board(void) {
    if (edits_are_on()) {
        return (Board){.tip =
                           BY_DEVICE("", "Click a square or the hand", "Tap a square or the hand")};
    }
    return (Board){.cursor_sprites = 1 << SLOT_CURSOR,
                   .tip = table_lifted
                              ? BY_DEVICE("", "Click a lamp to check", "Tap a lamp to check")
                              : BY_DEVICE("", "Click or drag a piece", "Tap or drag a piece")};
}

uint8_t place_use(uint8_t place) {
    if (place >= HAND_PLACE && place < HAND_PLACE + GOLD) {
        if (!table_origin(place)) {
            return PLACE_ABSENT;
        }
        return edits_are_on() ? PLACE_PLAYS : PLACE_LIFTS;
    }
    if (place < FIRST_SQUARE || place > LAST_SQUARE || position.cells[place] == BORDER) {
        return PLACE_ABSENT;
    }
    if (edits_are_on() || table_is_lit(place)) {
        return PLACE_PLAYS;
    }
    return position.cells[place] & SENTE ? PLACE_LIFTS : PLACE_REFUSES;
}

Box place_box(uint8_t place) {
    int column =
        IS_HAND(place) ? HAND_LEFT : BOARD_LEFT + (BOARD_SIZE - FILE_OF(place)) * SQUARE_CELLS;
    int row = BOARD_TOP + (RANK_OF(place) - 1) * SQUARE_CELLS;

    return (Box){(int16_t)(column * CELL_PIXELS), (int16_t)(row * CELL_PIXELS), SQUARE_PIXELS,
                 SQUARE_PIXELS};
}

uint8_t place_at_pointer(void) {
    return gesture_nearest_place();
}

uint8_t place_of_cursor(void) {
    return cursor_place;
}

void place_cursor(uint8_t place) {
    if (place != NOWHERE) {
        cursor_place = place;
    }
}

void place_lift(uint8_t place, bool is_tap) {
    cursor_place = place;
    gesture.is_pointing = true;
    pointing_send(is_tap || table_lifted != table_origin(place) ? INPUT_RETURN : INPUT_POINT);
}

uint8_t place_sprites(uint8_t place) {
    (void)place;
    return 0;
}

uint8_t place_for_hand(uint8_t piece) {
    (void)piece;
    return NOWHERE;
}

void place_name_action(uint8_t place, char action[ACTION_SIZE]) {
    const char square[] = {(char)('0' + FILE_OF(place)), (char)('a' - 1 + RANK_OF(place)), '\0'};

    if (IS_HAND(place)) {
        strcat(strcpy(action, "Add a "), kind_names[table_origin(place)]);
    } else if (edits_are_on()) {
        strcat(strcpy(action, "Choose for "), square);
    } else {
        strcat(strcpy(action, IS_HAND(table_lifted) ? "Drop on " : "Move to "), square);
    }
}

uint8_t place_of_move_end(GameMove move) {
    return MOVE_TO(move);
}

uint8_t place_of_move_start(GameMove move) {
    uint8_t place = HAND_PLACE;

    if (!IS_HAND(MOVE_FROM(move))) {
        return MOVE_FROM(move);
    }
    while (place != HAND_PLACE + GOLD - 1 && table_origin(place) != MOVE_FROM(move)) {
        ++place;
    }
    return place;
}
