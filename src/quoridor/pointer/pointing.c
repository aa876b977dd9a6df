/* A click on a square moves there. Pointing at a groove previews a wall, and only a click on the
 * wall that is being previewed places it. */
#include "shell/core/pointing.h"

#include <stdlib.h>
#include <string.h>

#include "pointer.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/scene.h"
#include "quoridor/view/spot.h"
#include "shell/core/keys.h"
#include "shell/game.h"

/* In pixels. The lines between the squares run down the middle of the grooves. */
#define GRID_X (BOARD_X - (COLUMN_PITCH - SQUARE_WIDTH) / 2)
#define GRID_Y (BOARD_Y - (ROW_PITCH - SQUARE_HEIGHT) / 2)

/* How far from such a line still counts as its groove. */
#define GROOVE_REACH 3
#define FINGER_REACH 7

/* The pointer, from the grid's corner; and the nearest crossing of two grooves, from 1 to 8. */
static int x, y, crossing_column, crossing_row;

static int nearest_crossing(int pixel, int pitch) {
    int line = (pixel + pitch / 2) / pitch;

    return line < 1 ? 1 : line > BOARD_SIZE - 1 ? BOARD_SIZE - 1 : line;
}

static Move move_at(uint8_t kind, int column, int row) {
    spot = (Spot){kind, (uint8_t)column, (uint8_t)row};
    return spot_move();
}

/* There is no turn then, and anything goes. */
static bool is_setting_up(void) {
    return !scene_has_cursor;
}

static bool may_step_to(Move square) {
    return is_setting_up() || judge_move(square) == MOVE_LEGAL;
}

static bool has_walls(void) {
    return is_setting_up() || position.walls_left[position.mover];
}

static bool is_on_previewed_wall(int reach) {
    int across, down;

    spot_find(cursor);
    across = abs(x - (spot.column + 1) * COLUMN_PITCH);
    down = abs(y - (spot.row + 1) * ROW_PITCH);
    return (spot.kind == SPOT_ACROSS && down <= reach && across < COLUMN_PITCH - GROOVE_REACH) ||
           (spot.kind == SPOT_UPRIGHT && across <= reach && down < ROW_PITCH - GROOVE_REACH);
}

/* A finger that is not on a square that it may step to must have meant a groove. */
static Move move_under_pointer(void) {
    Move square = move_at(SPOT_SQUARE, x / COLUMN_PITCH, y / ROW_PITCH);
    int across = abs(x - crossing_column * COLUMN_PITCH);
    int down = abs(y - crossing_row * ROW_PITCH);
    int reach = pointer.is_finger && !may_step_to(square) ? FINGER_REACH : GROOVE_REACH;

    if (!has_walls() || (across > reach && down > reach)) {
        return square;
    }
    if (pointer.is_finger && is_on_previewed_wall(reach)) {
        return cursor;
    }
    /* At a crossing, the mouse keeps to the groove that it came along. */
    if (across <= GROOVE_REACH && down <= GROOVE_REACH && IS_WALL(cursor)) {
        spot_find(cursor);
        return move_at(spot.kind, crossing_column - 1, crossing_row - 1);
    }
    return move_at(down <= across ? SPOT_ACROSS : SPOT_UPRIGHT, crossing_column - 1,
                   crossing_row - 1);
}

/* In set-up, Space leads from an upright wall to Red's pawn, and from there to Blue's. */
static void pick_up_pawn(Move square) {
    cursor = move_at(SPOT_UPRIGHT, 0, 0);
    key_keep(' ');
    if (square != position.pawn[RED]) {
        key_keep(' ');
    }
}

uint8_t view_point(bool is_click) {
    Move move;

    x = pointer.x - GRID_X;
    y = pointer.y - GRID_Y;
    if (x < 0 || x >= BOARD_SIZE * COLUMN_PITCH || y < 0 || y >= BOARD_SIZE * ROW_PITCH) {
        return 0;
    }
    crossing_column = nearest_crossing(x, COLUMN_PITCH);
    crossing_row = nearest_crossing(y, ROW_PITCH);
    move = move_under_pointer();
    if (is_click && is_setting_up() && memchr(position.pawn, move, sizeof position.pawn)) {
        pick_up_pawn(move);
        return POINT_MOVES;
    }
    if (move == cursor) {
        return is_click ? POINT_PRESSES : 0;
    }
    if (IS_WALL(move) || is_click || may_step_to(move)) {
        cursor = move;
        return is_click && !IS_WALL(move) ? POINT_MOVES | POINT_PRESSES : POINT_MOVES;
    }
    if (IS_WALL(cursor)) {
        view_cursor_show();
        return POINT_MOVES;
    }
    return 0;
}
