#include "shell/puzzles/page.h"

#include "screen.h"
#include "shell/text.h"

#define PANEL_LEFT  24
#define PANEL_ROWS  23
#define LINE_LENGTH (SCREEN_COLUMNS - PANEL_LEFT - 1)

static uint8_t row;

/* Draws the words that fit, or as much of a longer word, and returns the rest. */
static const char *draw_line(const char *text) {
    uint8_t at;
    uint8_t length;
    char character;

    length = LINE_LENGTH;
    for (at = 0; at != LINE_LENGTH + 1; ++at) {
        character = text[at];
        if (character == ' ' || !character) {
            length = at;
        }
        if (!character) {
            break;
        }
    }
    screen_at(PANEL_LEFT, row);
    ++row;
    screen_pad(PANEL_LEFT + 1);
    text_draw_line(text, length);
    screen_pad(SCREEN_COLUMNS);
    text += length;
    if (*text == ' ') {
        ++text;
    }
    return text;
}

void puzzle_page_draw(const char *title, const char *text) {
    row = 0;
    screen_colour = COLOUR_HEADING;
    draw_line(title);
    screen_colour = COLOUR_PLAIN;
    draw_line("");
    while (row != PANEL_ROWS) {
        text = draw_line(text);
    }
}
