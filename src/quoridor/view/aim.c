/* A person's turn: judges the move under the cursor, and shows what it would do. */
#include <string.h>

#include "input.h"
#include "quoridor/notation/refusal_text.h"
#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/key_line.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/scene.h"
#include "shell/core/message.h"
#include "shell/game.h"

#if PAWN_COUNT == 2
#define BEFORE_DETOURS  ": steps for "
#define BETWEEN_DETOURS ", "
#else
#define BEFORE_DETOURS  ": "
#define BETWEEN_DETOURS " "
#endif

static Verdict verdict;
static Move aimed_wall; /* the cursor while it is on a legal wall, else NO_MOVE */
static bool is_on_wall; /* as the squares and the panel last showed the cursor */

/* Puts the cursor on the pawn move that ends nearest the goal, and of those the furthest forward.
 */
static void aim_forward(void) {
    uint8_t count;
    uint8_t distance, least_distance;
    uint8_t gain, best_gain;
    Move move;

    cursor = position.pawn[position.mover];
    least_distance = NO_ROUTE;
    best_gain = 0;
    for (count = find_pawn_moves(); count;) {
        --count;
        move = pawn_moves[count];
        distance = preview_step(position.mover, move);
        gain = STEPS_MADE(position.mover, move);
        if (distance < least_distance || (distance == least_distance && gain >= best_gain)) {
            least_distance = distance;
            best_gain = gain;
            cursor = move;
        }
    }
}

static void describe_detours(void) {
    uint8_t side;

    message_add(BEFORE_DETOURS);
    for (side = 0; side != PAWN_COUNT; ++side) {
        if (side) {
            message_add(BETWEEN_DETOURS);
        }
        message_add(game_side_names[side]);
        message_add(" +");
        message_add_number(panel_detours[side]);
    }
}

static void describe(void) {
    if (verdict) {
        message_refusal(game_format_move(cursor), refusal_text(verdict));
    } else {
        message_show(game_format_move(cursor));
        if (IS_WALL(cursor)) {
            describe_detours();
        }
    }
    message_draw();
}

static void forget_wall(void) {
    memset(panel_detours, 0, sizeof panel_detours);
    aimed_wall = NO_MOVE;
}

/* For a wall that fits. False if it leaves a pawn no route. */
static bool find_detours(void) {
    uint8_t side;
    uint8_t steps;

    for (side = 0; side != PAWN_COUNT; ++side) {
        steps = preview_distance(cursor, side);
        if (steps == NO_ROUTE) {
            forget_wall();
            return false;
        }
        steps -= panel_distances[side];
        panel_detours[side] = steps;
    }
    return true;
}

/* Judges and shows the cursor. The distances tell whether a wall is legal sooner than the seed
 * fill, which is asked only for the reason and the region. */
static void aim(void) {
    forget_wall();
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
    board_tint(verdict);
}

static void draw_effects(void) {
    is_on_wall = IS_WALL(cursor);
    scene_draw_squares(aimed_wall);
    panel_draw_distances();
}

#ifdef GAME_THINKS_AHEAD
uint8_t view_cursor_move(void) {
    if (verdict) {
        return NO_MOVE;
    }
    return cursor;
}
#endif

void view_cursor_point(uint8_t move) {
    cursor = move;
    scene_has_cursor = true;
    aim();
    draw_effects();
    key_line_show();
}

void view_cursor_show(void) {
    aim_forward();
#if PAWN_COUNT > 2
    if (cursor == position.pawn[position.mover]) {
        cursor_steer(' ');
        message_show("Your pawn cannot move: place a wall");
    }
#endif
    view_cursor_point(cursor);
}

void view_cursor_hide(void) {
    if (scene_has_cursor) {
        scene_has_cursor = board_is_tinted = false;
        forget_wall();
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
    if (is_on_wall || IS_WALL(cursor)) {
        draw_effects();
    }
    if (key > INPUT_RIGHT) { /* the cursor keys never change its kind */
        key_line_show();
    }
    return GAME_NO_MOVE;
}
