#include "quoridor/view/scene.h"

#include <string.h>

#include "quoridor/rules/rules.h"
#include "quoridor/view/art.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/sides.h"
#include "quoridor/view/spot.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "small-game/pace.h"
#include "sound.h"

bool scene_has_routes;
bool scene_has_cursor;

static uint8_t shown_pawns[PAWN_COUNT];
static uint8_t next_motion;
static uint8_t left_square; /* by the move in hand, or NO_MOVE if that was not seen */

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

/* A wall that is dropping in is a sprite alone, and gets its tiles at the next update. */
void view_update(void) {
    uint8_t side, square;
    Move last;

    piece_motion = next_motion;
    for (side = 0; side != PAWN_COUNT; ++side) {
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
#ifdef GAME_PASS
    if (last == GAME_PASS) {
        last = NO_MOVE;
    }
#endif
    if (next_motion != MOTION_DROP) {
        piece_motion = MOTION_NONE;
    }
    board_read_walls(piece_motion ? last : NO_MOVE);
    scene_draw_squares(NO_MOVE);
    if (last == NO_MOVE) {
        piece_hide(SLOT_LAST_MOVE);
    } else {
        if (left_square == NO_MOVE) {
            record_retreat();
            left_square = position.pawn[position.mover];
            record_advance();
        }
        spot_find(IS_WALL(last) ? last : left_square);
        piece_marker(SLOT_LAST_MOVE, SPRITE_LAST_SQUARE, COLOUR_WHITE);
    }
    next_motion = MOTION_SLIDE;
    left_square = NO_MOVE;
    view_panel();
}

void view_open(void) {
    orientation = sides_orientation();
    board_open();
    memset(shown_pawns, NO_MOVE, sizeof shown_pawns);
    scene_has_cursor = false;
    next_motion = MOTION_NONE;
    left_square = NO_MOVE;
    view_update();
}

void view_move(GameMove move) {
    static const uint8_t sounds[] = {0, SOUND_STEP, SOUND_JUMP, SOUND_WALL}; /* by MOTION_ */

#if PAWN_COUNT > 2
    pace_keep();
    if (IS_PASS(move)) {
        return;
    }
#endif
    left_square = position.pawn[position.mover];
    next_motion = MOTION_DROP;
    if (!IS_WALL(move)) {
        next_motion = MOTION_HOP;
        move -= left_square;
        if (move == 1 || move == (uint8_t)-1 || move == BOARD_SIZE ||
            move == (uint8_t)-BOARD_SIZE) {
            next_motion = MOTION_SLIDE;
        }
    }
    sound_play(sounds[next_motion]);
}

/* The squares that the last player to move has stood on. */
static void mark_trail(void) {
    uint16_t ply;
    Move move;

    for (ply = (uint16_t)(record_ply - 1) % PAWN_COUNT; ply < record_ply; ply += PAWN_COUNT) {
        move = record.moves[ply];
        if (!IS_WALL(move) && looks[move] == LOOK_PLAIN) {
            looks[move] = LOOK_TRAIL;
        }
    }
}

/* Until the next update the winner jumps for joy, and its trail shows. A computer that has
 * beaten a person gets no cup. */
void view_finish(uint8_t outcome) {
    if (outcome == OUTCOME_DRAW) {
        return;
    }
    if (record.is_computer[outcome] && players_people()) {
        sound_play(SOUND_LOSS);
    } else {
        sound_play(SOUND_WIN);
        panel_draw_cup(outcome);
    }
    piece_motion = MOTION_BOUNCE;
    piece_pawn(outcome);
    shown_pawns[outcome] = NO_MOVE;
    board_clear_looks();
    if (winner() == outcome) {
        piece_hide(SLOT_LAST_MOVE);
        mark_trail();
    }
    board_draw();
}

void scene_toggle_routes(void) {
    scene_has_routes = !scene_has_routes;
    scene_draw_squares(NO_MOVE);
}
