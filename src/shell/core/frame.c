#include "shell/core/frame.h"

#include <string.h>

#include "screen.h"
#include "shell/core/text.h"

uint8_t frame_left;
uint8_t frame_row;

static uint8_t colour;
static uint8_t right;
static bool has_pointers;

static void begin(uint8_t tile) {
    right = (uint8_t)(frame_left + FRAME_WIDTH - 1);
    screen_at(frame_left, frame_row);
    screen_put(tile);
    ++frame_row;
}

/* Pads rather than puts spaces, because a terminal's letters are narrower than its tiles. */
static void end_edge(uint8_t column, uint8_t corner) {
    uint8_t at;

    screen_colour = colour;
    at = column < right ? column : right;
    screen_pad(at);
    for (; at != right; ++at) {
        screen_put(TILE_RULE);
    }
    screen_put(corner);
}

void frame_begin_top(void) {
    colour = screen_colour;
    begin(TILE_TOP_LEFT);
}

void frame_end_top(uint8_t column) {
    end_edge(column, TILE_TOP_RIGHT);
}

void frame_open(const char *title) {
    uint8_t length;

    screen_colour = COLOUR_FRAME;
    frame_begin_top();
    screen_colour = COLOUR_HEADING;
    length = (uint8_t)strcspn(title, "\n");
    if (length < FRAME_TEXT_WIDTH) {
        screen_put(' ');
    }
    text_draw_line(title, FRAME_TEXT_WIDTH);
    frame_end_top((uint8_t)(frame_left + length + 3));
}

void frame_begin_line(bool is_chosen) {
    has_pointers = is_chosen;
    if (has_pointers) {
        screen_colour = COLOUR_SELECTED;
        begin(TILE_POINTER);
    } else {
        screen_colour = colour;
        begin(TILE_SIDE);
        screen_colour = COLOUR_PLAIN;
    }
}

void frame_end_line(void) {
    screen_colour = has_pointers ? COLOUR_SELECTED : colour;
    screen_pad(right);
    screen_put(has_pointers ? TILE_LEFT_POINTER : TILE_SIDE);
}

void frame_line(const char *text) {
    frame_begin_line(false);
    text_draw_line(text, FRAME_TEXT_WIDTH);
    frame_end_line();
}

void frame_close(uint8_t end_row) {
    screen_colour = colour;
    begin(TILE_BOTTOM_LEFT);
    end_edge((uint8_t)(frame_left + 1), TILE_BOTTOM_RIGHT);
    screen_colour = COLOUR_PLAIN;
    while (frame_row < end_row) {
        begin(' ');
        screen_pad((uint8_t)(right + 1));
    }
}
