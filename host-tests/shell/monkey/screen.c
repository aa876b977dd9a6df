/* A screen that keeps only its message line, and traces everything. */
#include "monkey.h"
#include "platform.h"

uint8_t screen_colour;
uint8_t sound_muted;

static char line[SCREEN_COLUMNS + 1];
static uint8_t pen_column, pen_row;

const char *message_line(void) {
    return line;
}

void screen_clear(void) {
    trace(0);
}

void screen_at(uint8_t column, uint8_t row) {
    pen_column = column;
    pen_row = row;
    trace(column);
    trace(row);
}

void screen_put(uint8_t code) {
    trace(code ^ screen_colour);
    if (pen_row == SCREEN_MESSAGE_ROW) {
        line[pen_column] = (char)code;
    }
    ++pen_column;
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    trace(code ^ screen_colour);
    trace(width);
    trace(height);
}

void screen_text(const char *text) {
    for (; *text; ++text) {
        screen_put((uint8_t)*text);
    }
}

void screen_pad(uint8_t column) {
    trace(column);
    if (pen_row == SCREEN_MESSAGE_ROW) {
        line[pen_column] = '\0';
    }
    if (pen_column < column) {
        pen_column = column;
    }
}

void sound_tune(const uint8_t *melody, const uint8_t *bass) {
    (void)melody;
    (void)bass;
    sound_play(SOUND_WIN);
}

void sound_stop(void) {
}

void sound_play(uint8_t effect) {
    trace(effect);
}
