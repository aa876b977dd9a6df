/* A person's turn: judges the move under the cursor, and shows what it would do. */
#include "input.h"
#include "quoridor/notation/refusal_text.h"
#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/scene.h"
#include "shell/game.h"
#include "shell/message.h"

const char view_cursor_keys[] = "Space:wall  Return:play  M:menu  ?:help\n"
                                "Fire:play  Fire+side:wall  Hold:menu";

static Verdict verdict;
static Move aimed_wall; /* the cursor while it is on a legal wall, else NO_MOVE */

/* Puts the cursor on the pawn move that gains the most ranks. */
static void aim_forward(void) {
    uint8_t count;
    uint8_t gain, best_gain;
    Move move;

    cursor = position.pawn[position.mover];
    best_gain = 0;
    for (count = find_pawn_moves(); count;) {
        --count;
        move = pawn_moves[count];
        gain = move_rank[move];
        if (position.mover == BLUE) {
            gain = (uint8_t)(BOARD_SIZE - 1 - gain);
        }
        if (gain >= best_gain) {
            best_gain = gain;
            cursor = move;
        }
    }
}

static void describe_detour(uint8_t side) {
    message_add(game_side_names[side]);
    message_add(" +");
    message_add_number(panel_detours[side]);
}

static void describe(void) {
    if (verdict) {
        message_refusal(game_format_move(cursor), refusal_text(verdict));
    } else {
        message_show(game_format_move(cursor));
        if (IS_WALL(cursor)) {
            message_add(": steps for ");
            describe_detour(RED);
            message_add(", ");
            describe_detour(BLUE);
        }
    }
    message_draw();
}

/* For a wall that fits. False if it leaves a pawn no route. */
static bool find_detours(void) {
    uint8_t red, blue;

    red = preview_distance(cursor, RED);
    blue = preview_distance(cursor, BLUE);
    if (red == NO_ROUTE || blue == NO_ROUTE) {
        return false;
    }
    panel_detours[RED] = (uint8_t)(red - panel_distances[RED]);
    panel_detours[BLUE] = (uint8_t)(blue - panel_distances[BLUE]);
    return true;
}

/* Judges and shows the cursor. The distances tell whether a wall is legal sooner than the seed
 * fill, which is asked only for the reason and the region. */
static void aim(void) {
    panel_detours[RED] = panel_detours[BLUE] = 0;
    aimed_wall = NO_MOVE;
    verdict = MOVE_LEGAL;
    if (!IS_WALL(cursor)) {
        verdict = judge_move(cursor);
    } else if (!wall_fit(cursor) && find_detours()) {
        aimed_wall = cursor;
    } else {
        cursor_draw(NOBODY);
        verdict = judge_move(cursor);
    }
    cursor_draw(verdict ? NOBODY : position.mover);
    board_is_tinted = verdict == REFUSED_SEALS_RED || verdict == REFUSED_SEALS_BLUE;
}

static void draw_effects(void) {
    scene_draw_squares(aimed_wall);
    panel_draw_distances();
}

void view_cursor_point(uint8_t move) {
    cursor = move;
    scene_has_cursor = true;
    aim();
    draw_effects();
}

void view_cursor_show(void) {
    aim_forward();
    view_cursor_point(cursor);
}

void view_cursor_hide(void) {
    if (scene_has_cursor) {
        scene_has_cursor = board_is_tinted = false;
        panel_detours[RED] = panel_detours[BLUE] = 0;
        aimed_wall = NO_MOVE;
        draw_effects();
    }
}

uint8_t view_cursor_key(uint8_t key) {
    if (key == INPUT_RETURN) {
        return cursor;
    }
    if (key == ' ' && !position.walls_left[position.mover]) {
        message_error("No walls left");
        return GAME_NO_MOVE;
    }
    cursor_steer(key);
    if (key == ' ' && !IS_WALL(cursor)) {
        aim_forward();
    }
    aim();
    describe();
    if (key == ' ' || IS_WALL(cursor)) {
        draw_effects();
    }
    return GAME_NO_MOVE;
}
