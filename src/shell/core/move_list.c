#include "shell/core/move_list.h"

#include <stddef.h>

#include "screen.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"

#define FIRST_COLUMN  29
#define LINES_A_ROUND (GAME_SIDES / 2)

#if GAME_SIDES == 2
#define STARTS_ROUND(line) true
#else
#define STARTS_ROUND(line) (!((line)&1))
#endif

#if GAME_MOVE_TEXT_SIZE <= 5
#define COLUMN_WIDTH 5
#elif GAME_MOVE_TEXT_SIZE == 6
#define COLUMN_WIDTH 6
#else
#error Two moves must fit on a line of the panel
#endif

#ifdef GAME_HAS_COACH
const char *(*move_list_mark)(uint16_t ply);
#define MARK_WIDTH (move_list_mark != NULL)
#else
#define MARK_WIDTH 0
#endif

/* The ply to draw next. It is below 0 in the gap that is left when a later side started. */
static uint16_t ply;

static void draw_move(uint8_t end_column) {
    if (ply < record_ply) {
        if (ply + 1 == record_ply) {
            screen_colour = COLOUR_SELECTED;
        }
        POINT_AT_LINK(ply + 1);
        screen_text(game_format_move(record.moves[ply]));
#ifdef GAME_HAS_COACH
        if (move_list_mark) {
            screen_colour = COLOUR_VALUE;
            screen_text(move_list_mark(ply));
        }
#endif
    }
    screen_colour = COLOUR_PLAIN;
    screen_pad(end_column);
    POINT_AT_NO_LINK();
    ++ply;
}

uint8_t move_list_side(uint16_t at) {
    return (uint8_t)(game_mover() - (uint8_t)record_ply + (uint8_t)at) & (GAME_SIDES - 1);
}

void move_list_draw(uint8_t row, uint8_t rows) {
    uint8_t gap;
    uint16_t line;
    uint16_t lines;

    gap = move_list_side(0);
    lines = (uint16_t)((record_ply + gap + 1U) >> 1);
    line = (uint16_t)(lines > rows ? lines - rows : 0);
    ply = (uint16_t)(line * 2 - gap);
    screen_colour = COLOUR_PLAIN;
    do {
        screen_at(SCREEN_PANEL_LEFT, row);
        screen_pad(SCREEN_PANEL_LEFT + 1);
        if (record_ply && line < lines && STARTS_ROUND(line)) {
            screen_number((uint16_t)(line / LINES_A_ROUND + 1));
            screen_put('.');
        }
        ++line;
        screen_pad(FIRST_COLUMN);
        draw_move((uint8_t)(FIRST_COLUMN + COLUMN_WIDTH + MARK_WIDTH));
        draw_move(SCREEN_COLUMNS);
        ++row;
    } while (--rows);
}
