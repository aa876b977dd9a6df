#include "scripted/plain_view.h"

#include <assert.h>
#include <string.h>

#include "platform.h"
#include "shell/core/menu.h"
#include "shell/core/prompt.h"
#include "shell/core/record.h"

/* Like a real cursor, this one wraps round, and so only ever names a move. */
#define CURSOR_MOVES 200

PlainView view;

const char view_cursor_keys[] = NOTE("Your turn");

void view_title(void) {
    screen_clear();
    menu_place(12, 8);
    memset(&view, 0, sizeof view);
    view.is_title = true;
}

void view_open(void) {
    screen_clear();
    view.is_title = false;
    view_update();
}

void view_panel(void) {
    uint8_t row;

    for (row = 0; row < SCREEN_PANEL_ROWS; ++row) {
        screen_at(SCREEN_PANEL_LEFT, row);
        screen_pad(SCREEN_COLUMNS);
    }
}

void view_update(void) {
    assert(!view.is_title);
    view.shown_ply = record_ply;
}

void view_move(GameMove move) {
    assert(!game_refusal(move));
}

void view_finish(uint8_t outcome) {
    assert(outcome != OUTCOME_NONE);
    ++view.celebrations;
}

void view_cursor_show(void) {
    view.has_cursor = true;
    view.cursor = 0;
}

void view_cursor_hide(void) {
    view.has_cursor = false;
}

void view_cursor_point(GameMove move) {
    assert(view.has_cursor);
    view.cursor = move;
}

#ifdef GAME_THINKS_AHEAD
GameMove view_cursor_move(void) {
    if (game_refusal(view.cursor)) {
        return GAME_NO_MOVE;
    }
    return view.cursor;
}
#endif

GameMove view_cursor_key(uint8_t key) {
    assert(view.has_cursor);
    if (key == INPUT_RETURN) {
        return view.cursor;
    }
    view.cursor = (GameMove)((view.cursor + CURSOR_MOVES + (key == INPUT_RIGHT) -
                              (key == INPUT_LEFT) + 100 * (key == ' ')) %
                             CURSOR_MOVES);
    return GAME_NO_MOVE;
}
