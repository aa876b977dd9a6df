/* A place is a move: a square or a wall. */
#include "shell/pointer/places.h"

#include <stdlib.h>
#include <string.h>

#include "quoridor/rules/rules.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/sides.h"
#include "quoridor/view/spot.h"
#include "shell/core/pointing.h"
#include "shell/pointer/gestures.h"

/* In pixels. The lines between the squares run down the middle of the grooves. */
#define GROOVE      (COLUMN_PITCH - SQUARE_WIDTH)
#define GRID_X      (BOARD_X - GROOVE / 2)
#define GRID_Y      (BOARD_Y - GROOVE / 2)
#define GRID_MARGIN 8

/* How far from such a line a mouse is still on its groove. */
#define GROOVE_REACH 3

/* How far from the middle of a square a finger means it: a lamp, while no wall is being aimed; its
 * face; and its very middle, which is as far as can be from any wall's. */
#define LAMP_REACH  11
#define FACE_REACH  7
#define HEART_REACH 4

#define PAWN_LAYERS (PAWN_COUNT == 2 ? 3 : 1)

/* The pointer, from the grid's corner. */
static int x, y;

static bool has_walls(void) {
    return edits_are_on() || position.walls_left[position.mover];
}

static const char *tip(void) {
    if (edits_are_on()) {
        return BY_DEVICE("", "Drag a pawn, or click a groove", "Drag a pawn or a wall");
    }
    if (gesture.grip >= GRIP_HAND) {
        return BY_DEVICE("", "Click where the wall goes", "Slide the wall to a free groove");
    }
    return has_walls() ? BY_DEVICE("", "Click a lamp or a groove", "Drag your pawn or a wall")
                       : BY_DEVICE("", "Click a lamp", "Drag your pawn, or tap a lamp");
}

Board places_board(void) {
    return (Board){{"Wall across", "Wall upright"}, !has_walls(), true, 1 << SLOT_CURSOR, tip()};
}

static uint8_t side_at(Move square) {
    uint8_t side = 0;

    while (side != PAWN_COUNT && position.pawn[side] != square) {
        ++side;
    }
    return side;
}

static bool is_carrying_pawn(void) {
    return gesture.grip == GRIP_PIECE && (gesture.is_dragging || edits_are_on());
}

uint8_t place_use(uint8_t place) {
    if (place >= MOVE_COUNT || (IS_WALL(place) && is_carrying_pawn())) {
        return PLACE_ABSENT;
    }
    if (edits_are_on()) {
        if (side_at(place) != PAWN_COUNT) {
            return PLACE_LIFTS;
        }
        return IS_WALL(place) || is_carrying_pawn() ? PLACE_PLAYS : PLACE_REFUSES;
    }
    if (place == position.pawn[position.mover]) {
        return PLACE_LIFTS;
    }
    if (!IS_WALL(place) && board_sole_step && place != board_sole_step) {
        return PLACE_REFUSES;
    }
    return judge_move(place) == MOVE_LEGAL ? PLACE_PLAYS : PLACE_REFUSES;
}

Box place_box(uint8_t place) {
    int16_t left, top;

    spot_find(place);
    left = (int16_t)(BOARD_X + spot.column * COLUMN_PITCH);
    top = (int16_t)(BOARD_Y + spot.row * ROW_PITCH);
    if (spot.kind == SPOT_ACROSS) {
        return (Box){left, (int16_t)(top + SQUARE_HEIGHT), COLUMN_PITCH + SQUARE_WIDTH, GROOVE};
    }
    if (spot.kind == SPOT_UPRIGHT) {
        return (Box){(int16_t)(left + SQUARE_WIDTH), top, GROOVE, ROW_PITCH + SQUARE_HEIGHT};
    }
    return (Box){left, top, SQUARE_WIDTH, SQUARE_HEIGHT};
}

static Move move_at(int kind, int column, int row) {
    spot = (Spot){(uint8_t)kind, (uint8_t)column, (uint8_t)row};
    return spot_move();
}

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* The nearest line between two squares, from 1 to 8. */
static int nearest_line(int pixel, int pitch) {
    return clamp((pixel + pitch / 2) / pitch, 1, BOARD_SIZE - 1);
}

static Move nearest_wall(int kind) {
    return move_at(kind, nearest_line(x, COLUMN_PITCH) - 1, nearest_line(y, ROW_PITCH) - 1);
}

/* The nearest lamp or pawn that is within reach of the pointer, or NOWHERE. */
static Move useful_square(int reach) {
    Move found = NOWHERE;
    int least = reach * reach;

    for (Move square = 0; square != SQUARE_COUNT; ++square) {
        Box box = place_box(square);
        int across = (pointer.x - box.x - SQUARE_WIDTH / 2) * ROW_PITCH / COLUMN_PITCH;
        int down = pointer.y - box.y - SQUARE_HEIGHT / 2;
        int distance = across * across + down * down;

        if (distance < least && place_use(square) >= PLACE_LIFTS) {
            least = distance;
            found = square;
        }
    }
    return found;
}

/* At a crossing, the pointer keeps to the groove that it came along. */
static Move wall_in_groove(int across, int down) {
    spot_find(cursor);
    if (across <= GROOVE_REACH && down <= GROOVE_REACH && spot.kind != SPOT_SQUARE) {
        return nearest_wall(spot.kind);
    }
    return nearest_wall(down <= across ? SPOT_ACROSS : SPOT_UPRIGHT);
}

static Move move_for_free_pointer(Move square) {
    int across = abs(x - nearest_line(x, COLUMN_PITCH) * COLUMN_PITCH);
    int down = abs(y - nearest_line(y, ROW_PITCH) * ROW_PITCH);

    if (pointer.reach) {
        square = useful_square(IS_WALL(cursor) ? FACE_REACH : LAMP_REACH);
        return square != NOWHERE || !has_walls() ? square : wall_in_groove(across, down);
    }
    if (has_walls() && (across <= GROOVE_REACH || down <= GROOVE_REACH)) {
        return wall_in_groove(across, down);
    }
    return place_use(square) == PLACE_REFUSES ? NOWHERE : square;
}

uint8_t place_at_pointer(void) {
    Move square;

    x = pointer.x - GRID_X;
    y = pointer.y - GRID_Y;
    if (x < -GRID_MARGIN || x >= BOARD_SIZE * COLUMN_PITCH + GROOVE / 2 || y < -GRID_MARGIN ||
        y >= BOARD_SIZE * ROW_PITCH + GRID_MARGIN) {
        return NOWHERE;
    }
    square = move_at(SPOT_SQUARE, clamp(x / COLUMN_PITCH, 0, BOARD_SIZE - 1),
                     clamp(y / ROW_PITCH, 0, BOARD_SIZE - 1));
    if (is_carrying_pawn()) {
        return place_use(square) == PLACE_REFUSES ? NOWHERE : square;
    }
    if (gesture.grip < GRIP_HAND) {
        return move_for_free_pointer(square);
    }
    if (!gesture.is_dragging && place_use(square) == PLACE_LIFTS &&
        useful_square(pointer.act == POINTER_GRAB ? FACE_REACH : HEART_REACH) == square) {
        return square;
    }
    return nearest_wall(SPOT_ACROSS + gesture.grip - GRIP_HAND);
}

uint8_t place_of_cursor(void) {
    return cursor;
}

/* In set-up, Space leads from an upright wall to Red's pawn, and from there to Blue's. */
static void choose_edited_pawn(uint8_t side) {
    cursor = move_at(SPOT_UPRIGHT, 0, 0);
    for (uint8_t passed = 0; passed <= side; ++passed) {
        pointing_send(' ');
    }
}

void place_cursor(uint8_t place) {
    if (place != NOWHERE) {
        cursor = place;
    } else if (!edits_are_on()) {
        view_cursor_show();
    } else if (IS_WALL(cursor)) {
        choose_edited_pawn(RED);
    }
}

void place_lift(uint8_t place, bool is_tap) {
    if (edits_are_on()) {
        choose_edited_pawn(side_at(place));
        gesture.is_pointing = is_tap;
    } else if (IS_WALL(cursor)) {
        view_cursor_show();
        pointing_send(INPUT_POINT);
    }
}

uint8_t place_sprites(uint8_t place) {
    return (uint8_t)(((1 << PAWN_LAYERS) - 1) << (SLOT_PAWNS + side_at(place) * PAWN_LAYERS));
}

/* A wall that is being aimed turns where it is. */
uint8_t place_for_hand(uint8_t piece) {
    spot_find(cursor);
    if (spot.kind == SPOT_SQUARE) {
        spot.column = spot.row = BOARD_SIZE / 2 - 1;
    }
    return move_at(SPOT_ACROSS + piece, spot.column, spot.row);
}

void place_name_action(uint8_t place, char action[ACTION_SIZE]) {
    const char *verb = "Move to ";

    if (IS_WALL(place)) {
        verb = has_wall(place) ? "Take away " : "Place wall ";
    }
    strcat(strcpy(action, verb), game_format_move(place));
}

uint8_t place_of_move_end(GameMove move) {
    return move;
}

uint8_t place_of_move_start(GameMove move) {
    (void)move;
    return NOWHERE;
}
