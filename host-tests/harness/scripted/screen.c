/* The scripted platform's text screen and sound. Drawing off the screen is an error. */
#include <assert.h>
#include <string.h>

#include "platform.h"
#include "scripted/scripted.h"
#include "shell/text.h"

#define MESSAGES_KEPT 4096

uint8_t screen_colour;
uint8_t sound_muted;
unsigned sounds_played[SOUND_EFFECTS];

static char cells[SCREEN_ROWS][SCREEN_COLUMNS];
static unsigned pen_column, pen_row;
static char messages[MESSAGES_KEPT][SCREEN_COLUMNS + 1];
static unsigned message_count;

void screen_clear(void) {
    memset(cells, ' ', sizeof cells);
}

void screen_at(uint8_t column, uint8_t row) {
    pen_column = column;
    pen_row = row;
}

void screen_put(uint8_t code) {
    static const char tiles[] = " > .#     *  ";

    assert(pen_column < SCREEN_COLUMNS && pen_row < SCREEN_ROWS);
    assert(code < sizeof tiles - 1 || (code >= ' ' && code <= '~'));
    cells[pen_row][pen_column++] = (char)(code < sizeof tiles - 1 ? tiles[code] : code);
}

void screen_fill(uint8_t code, uint8_t width, uint8_t height) {
    assert(height == 1);
    while (width--) {
        screen_put(code);
    }
}

void screen_text(const char *text) {
    while (*text) {
        screen_put((uint8_t)*text++);
    }
}

void screen_number(uint16_t number) {
    screen_text(number_text(number));
}

void screen_pad(uint8_t column) {
    while (pen_column < column) {
        screen_put(' ');
    }
    if (pen_row == SCREEN_MESSAGE_ROW) {
        memcpy(messages[message_count++ % MESSAGES_KEPT], cells[SCREEN_MESSAGE_ROW],
               SCREEN_COLUMNS);
    }
}

const char *screen_row(unsigned row) {
    static char texts[SCREEN_ROWS][SCREEN_COLUMNS + 1];
    size_t length = SCREEN_COLUMNS;

    while (length && cells[row][length - 1] == ' ') {
        --length;
    }
    memcpy(texts[row], cells[row], length);
    texts[row][length] = '\0';
    return texts[row];
}

bool screen_shows(const char *text) {
    for (unsigned row = 0; row < SCREEN_ROWS; ++row) {
        if (strstr(screen_row(row), text)) {
            return true;
        }
    }
    return false;
}

bool screen_has_said(const char *text) {
    for (unsigned at = 0; at < message_count && at < MESSAGES_KEPT; ++at) {
        if (strstr(messages[at], text)) {
            return true;
        }
    }
    return false;
}

void screen_forget(void) {
    message_count = 0;
    memset(sounds_played, 0, sizeof sounds_played);
}

void sound_tune(const uint8_t *melody, const uint8_t *bass) {
    (void)melody;
    (void)bass;
    sound_play(SOUND_WIN);
}

void sound_stop(void) {
}

void sound_play(uint8_t effect) {
    ++sounds_played[effect];
}
