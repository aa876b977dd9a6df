/* A place is a square, or a kind of piece in the mover's hand. */
#include "shell/pointer/places.h"

#include <string.h>

#include "animal-shogi/view/cursor.h"
#include "animal-shogi/view/table.h"
#include "shell/core/pointing.h"
#include "shell/pointer/gestures.h"
#include "small-game/pointer/area.h"

Board places_board(void) {
    return (Board){.tip = picked == NO_PLACE
                              ? BY_DEVICE("", "Click or drag a piece", "Tap or drag a piece")
                              : BY_DEVICE("", "Click a green square", "Tap a green square")};
}

uint8_t place_use(uint8_t place) {
    if (place >= NO_PLACE || (IS_HAND(place) && !is_own(place))) {
        return PLACE_ABSENT;
    }
    if (is_own(place)) {
        return PLACE_LIFTS;
    }
    return is_target(place) ? PLACE_PLAYS : PLACE_REFUSES;
}

Box place_box(uint8_t place) {
    table_find(place);
    return area_box();
}

uint8_t place_at_pointer(void) {
    return gesture_nearest_place();
}

uint8_t place_of_cursor(void) {
    return cursor;
}

void place_cursor(uint8_t place) {
    if (place != NOWHERE) {
        cursor = place;
    }
}

void place_lift(uint8_t place, bool is_tap) {
    cursor = place;
    pointing_send(INPUT_POINT);
    if (is_tap || picked != place) {
        pointing_send(INPUT_RETURN);
    }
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
    strcat(strcpy(action, "Play "), game_format_move(MOVE(picked, place)));
}

uint8_t place_of_move_end(GameMove move) {
    return MOVE_TO(move);
}

uint8_t place_of_move_start(GameMove move) {
    return MOVE_FROM(move);
}
