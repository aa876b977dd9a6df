#include "quoridor/view/scene.h"

#include "quoridor/rules/rules.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/spot.h"
#include "quoridor/view/view.h"
#include "quoridor_art.h"
#include "shell/record.h"
#include "sound.h"

/* The middle of the board, in the units of screen_move_sprite. */
#define CUP_X 36
#define CUP_Y 70

bool scene_has_routes;
bool scene_has_cursor;

static uint8_t shown_pawns[2];
static uint8_t next_motion;

void scene_draw_squares(Move aimed_wall) {
    board_clear_looks();
    if (scene_has_routes && !board_is_tinted) {
        board_mark_routes(aimed_wall);
    }
    if (!scene_has_cursor) {
        piece_hide(SLOT_CURSOR);
    } else if (!IS_WALL(cursor)) {
        board_mark_legal();
    }
    board_draw();
}

/* Where the pawn that moved last stood before. */
static uint8_t find_trail(void) {
    uint16_t ply;
    Move move;

    for (ply = record_ply; ply > 2;) {
        ply -= 2;
        move = record.moves[ply - 1];
        if (!IS_WALL(move)) {
            return move;
        }
    }
    move = OPPONENT(position.mover);
    ply = record_ply;
    record_seek(0);
    move = position.pawn[move];
    record_seek(ply);
    return move;
}

/* A wall that is dropping in is a sprite alone, and gets its tiles at the next update. */
void view_update(void) {
    uint8_t side, square;
    Move last;

    piece_motion = next_motion;
    for (side = RED; side != NOBODY; ++side) {
        square = position.pawn[side];
        if (square != shown_pawns[side]) {
            shown_pawns[side] = square;
            piece_pawn(side);
        }
    }
    last = NO_MOVE;
    if (record_ply) {
        last = record.moves[record_ply - 1];
    }
    if (next_motion != MOTION_DROP) {
        piece_motion = MOTION_NONE;
    }
    board_read_walls(piece_motion ? last : NO_MOVE);
    scene_draw_squares(NO_MOVE);
    if (last == NO_MOVE) {
        piece_hide(SLOT_LAST_MOVE);
    } else if (IS_WALL(last)) {
        spot_find(last);
        piece_marker(SLOT_LAST_MOVE, SPRITE_LAST_ACROSS - SPOT_ACROSS, COLOUR_WHITE);
    } else {
        piece_ghost(OPPONENT(position.mover), find_trail());
    }
    next_motion = MOTION_SLIDE;
    view_panel();
}

void scene_open(void) {
    board_open();
    shown_pawns[RED] = shown_pawns[BLUE] = NO_MOVE;
    scene_has_cursor = false;
    next_motion = MOTION_NONE;
    view_update();
}

void view_move(uint8_t move) {
    static const uint8_t sounds[] = {0, SOUND_STEP, SOUND_JUMP, SOUND_WALL}; /* by MOTION_ */
    uint8_t direction;
    uint8_t step;

    next_motion = MOTION_DROP;
    if (!IS_WALL(move)) {
        next_motion = MOTION_HOP;
        step = (uint8_t)(move - position.pawn[position.mover]);
        for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
            if (step == direction_step[direction]) {
                next_motion = MOTION_SLIDE;
            }
        }
    }
    sound_play(sounds[next_motion]);
}

/* The cup and the winner jump for joy, and the way that it came lights up, until the next update.
 */
void view_finish(uint8_t outcome) {
    uint16_t ply;
    Move move;

    if (outcome == OUTCOME_DRAW) {
        return;
    }
    sound_play(SOUND_WIN);
    screen_sprite(SLOT_CURSOR, SPRITE_CUP, COLOUR_YELLOW);
    screen_move_sprite(SLOT_CURSOR, CUP_X, CUP_Y, MOTION_BOUNCE);
    piece_motion = MOTION_BOUNCE;
    piece_pawn(outcome);
    shown_pawns[outcome] = NO_MOVE;
    board_clear_looks();
    for (ply = (record_ply ^ position.mover ^ outcome) & 1; ply < record_ply; ply += 2) {
        move = record.moves[ply];
        if (!IS_WALL(move)) {
            looks[move] = side_looks[outcome];
        }
    }
    board_draw();
}

void view_toggle_routes(void) {
    scene_has_routes = !scene_has_routes;
    scene_draw_squares(NO_MOVE);
}
