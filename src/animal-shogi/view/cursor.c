#include "animal-shogi/view/cursor.h"

#include "animal-shogi/notation.h"
#include "animal-shogi/view/table.h"
#include "animal-shogi/view/warning.h"
#include "input.h"
#include "shell/core/message.h"
#include "shell/game.h"
#include "small-game/markers.h"
#include "sound.h"

const char view_cursor_keys[] = ON_RETURN("pick up, put") ON_SPACE("next") ON_MENU("menu")
    FOR_STICK ON_RETURN("pick/put") ON_SPACE("next") ON_MENU("menu");

uint8_t cursor;

bool is_own(uint8_t place) {
    uint8_t own;

    own = side_flags[position.mover];
    if (IS_HAND(place)) {
        own |= HAND_KIND(place);
        return place != NO_PLACE && position.in_hand[own];
    }
    return (board[place] & own) != 0;
}

bool is_target(uint8_t place) {
    return picked != NO_PLACE && judge_move(MOVE(picked, place)) == MOVE_LEGAL;
}

static bool can_move(uint8_t from) {
    uint8_t to;

    if (is_own(from)) {
        for (to = 0; to != SQUARE_LIMIT; ++to) {
            if (judge_move(MOVE(from, to)) == MOVE_LEGAL) {
                return true;
            }
        }
    }
    return false;
}

static void draw_cursor(void) {
    table_find(cursor);
    marker_show_cursor(is_own(cursor) || is_target(cursor));
}

static void describe(void) {
    uint8_t move;

    if (cursor == picked) {
        message_show("Choose a square, or put it back");
    } else if (is_own(cursor)) {
        message_show("Your ");
        message_add(kind_names[IS_HAND(cursor) ? HAND_KIND(cursor) : KIND_OF(board[cursor])]);
    } else if (picked != NO_PLACE) {
        move = MOVE(picked, cursor);
        if (!is_target(cursor)) {
            message_refusal(move_to_text(move), game_refusal(move));
            return;
        }
        message_show(move_to_text(move));
        if (warns_against(move)) {
            message_add(": your lion could be taken");
        } else if (board[cursor]) {
            message_add(" captures the ");
            message_add(kind_names[KIND_OF(board[cursor])]);
        }
    }
}

/* To the next piece that can move; or with a piece picked up, to its next square or its own. */
static void go_to_next(void) {
    do {
        ++cursor;
        cursor &= SQUARE_LIMIT;
    } while (picked == NO_PLACE ? !can_move(cursor) : cursor != picked && !is_target(cursor));
}

/* The hand is a fourth file, of which only the places that hold a piece are visited. */
static void step_along(uint8_t step) {
    do {
        cursor += step;
        cursor &= SQUARE_LIMIT;
    } while (IS_HAND(cursor) && !is_own(cursor));
}

static void step_across(uint8_t step) {
    uint8_t rank, file;

    rank = RANK_OF(cursor);
    file = FILE_OF(cursor + step);
    if (file == FILE_COUNT) {
        for (cursor = HAND(CHICK); cursor != NO_PLACE; cursor += RANK_STEP) {
            if (is_own(cursor)) {
                return;
            }
        }
        file = FILE_OF(file + step);
    }
    cursor = SQUARE(file, rank);
}

/* Returns a move if Return has finished one. */
static uint8_t press(void) {
    if (is_own(cursor)) {
        picked = picked == cursor ? NO_PLACE : cursor;
        sound_play(SOUND_TICK);
        table_draw();
        describe();
    } else if (picked == NO_PLACE) {
        message_error(board[cursor] ? "That piece is not yours" : "First pick up a piece");
    } else {
        return MOVE(picked, cursor);
    }
    return GAME_NO_MOVE;
}

uint8_t view_cursor_key(uint8_t key) {
#ifdef HAS_POINTER
    if (table_is_turned() && key >= INPUT_UP && key <= INPUT_RIGHT) {
        key = (uint8_t)(INPUT_UP + ((key - INPUT_UP) ^ 1)); /* its opposite */
    }
#endif
    switch (key) {
    case INPUT_RETURN:
        return press();
    case ' ':
        go_to_next();
        break;
    case INPUT_DELETE:
        picked = NO_PLACE;
        table_draw();
        break;
    case INPUT_UP:
        step_along(RANK_STEP);
        break;
    case INPUT_DOWN:
        step_along((uint8_t)-RANK_STEP);
        break;
    case INPUT_LEFT:
        step_across((uint8_t)-1);
        break;
    case INPUT_RIGHT:
        step_across(1);
        break;
    default:
        break;
    }
    draw_cursor();
    describe();
    return GAME_NO_MOVE;
}

void view_cursor_show(void) {
    cursor = position.lion[position.mover];
    draw_cursor();
}

void view_cursor_hide(void) {
    marker_hide_cursor();
    if (picked != NO_PLACE) {
        picked = NO_PLACE;
        table_draw();
    }
}

void view_cursor_point(uint8_t move) {
    picked = MOVE_FROM(move);
    cursor = MOVE_TO(move);
    table_draw();
    draw_cursor();
}
