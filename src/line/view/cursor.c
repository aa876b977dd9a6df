#include "input.h"
#include "line/notation.h"
#include "line/view/grid.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "small-game/markers.h"

const char view_cursor_keys[] = ON_RETURN("play") ON_SPACE("next free") ON_MENU("menu")
    FOR_STICK ON_RETURN("play") ON_SPACE("next") ON_MENU("menu");

uint8_t cursor;

static bool is_free(void) {
    return position.owners[cursor] == NOBODY;
}

static void draw_cursor(void) {
    grid_find(cursor);
    marker_show_cursor(is_free());
}

static void go_to_next_free(void) {
    do {
        ++cursor;
        cursor %= SQUARE_LIMIT;
    } while (!is_free());
}

static void step(uint8_t rows, uint8_t columns) {
    rows += ROW_OF(cursor);
    columns += COLUMN_OF(cursor);
    cursor = SQUARE(rows % position.variant.size, columns % position.variant.size);
}

uint8_t view_cursor_key(uint8_t key) {
    uint8_t last;

    last = (uint8_t)(position.variant.size - 1);
    switch (key) {
    case INPUT_RETURN:
        return cursor;
    case ' ':
        go_to_next_free();
        break;
    case INPUT_UP:
        step(last, 0);
        break;
    case INPUT_DOWN:
        step(1, 0);
        break;
    case INPUT_LEFT:
        step(0, last);
        break;
    case INPUT_RIGHT:
        step(0, 1);
        break;
    default:
        break;
    }
    draw_cursor();
    if (is_free()) {
        message_show(square_to_text(cursor));
    } else {
        message_refusal(square_to_text(cursor), game_refusal(cursor));
    }
    return GAME_NO_MOVE;
}

/* It starts on or after the player's own last square. */
void view_cursor_show(void) {
    uint8_t middle;

    middle = (uint8_t)((position.variant.size - 1) / 2);
    cursor = SQUARE(middle, middle);
    if (record_ply >= 2) {
        cursor = record.moves[record_ply - 2];
    }
    if (!is_free()) {
        go_to_next_free();
    }
    draw_cursor();
}

void view_cursor_hide(void) {
    marker_hide_cursor();
}

void view_cursor_point(uint8_t move) {
    cursor = move;
    draw_cursor();
}
