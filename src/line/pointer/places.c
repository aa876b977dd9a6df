/* A place is a square, and the hand holds the mover's mark. */
#include "shell/pointer/places.h"

#include <string.h>

#include "line/rules.h"
#include "line/view/grid.h"
#include "shell/core/pointing.h"
#include "shell/pointer/gestures.h"
#include "small-game/pointer/area.h"

#define CORNER_SPRITES 0x0F

Board places_board(void) {
    return (Board){.hand = {game_side_names[game_mover()]},
                   .cursor_sprites = CORNER_SPRITES,
                   .tip = BY_DEVICE("", "Click a square", "Tap a square, or drag your mark")};
}

uint8_t place_use(uint8_t place) {
    if (place >= SQUARE_LIMIT || position.owners[place] == OFF_BOARD) {
        return PLACE_ABSENT;
    }
    return position.owners[place] == NOBODY ? PLACE_PLAYS : PLACE_REFUSES;
}

Box place_box(uint8_t place) {
    grid_find(place);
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

/* No mark leaves its square. */
void place_lift(uint8_t place, bool is_tap) {
    (void)place;
    (void)is_tap;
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
    strcat(strcpy(action, "Mark "), game_format_move(place));
}

uint8_t place_of_move_end(GameMove move) {
    return move;
}

uint8_t place_of_move_start(GameMove move) {
    (void)move;
    return NOWHERE;
}
