#include "shell/core/panel_page.h"

#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/pointing.h"
#include "shell/core/text.h"

/* Draws the words that fit, or as much of a longer word, and returns the rest. */
static const char *draw_line(const char *text) {
    uint8_t at;
    uint8_t length;
    char character;

    length = FRAME_TEXT_WIDTH;
    for (at = 0; at != FRAME_TEXT_WIDTH + 1; ++at) {
        character = text[at];
        if (character == ' ' || !character) {
            length = at;
        }
        if (!character) {
            break;
        }
    }
    frame_begin_line(false);
    text_draw_line(text, length);
    frame_end_line();
    text += length;
    if (*text == ' ') {
        ++text;
    }
    return text;
}

void panel_page_draw(const char *title, const char *text) {
    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    frame_open(title);
    frame_line("");
    while (*text && frame_row != SCREEN_PANEL_ROWS - 2) {
        text = draw_line(text);
    }
    frame_line("");
    frame_close(SCREEN_PANEL_ROWS);
    POINT_AT_PROSE(0);
}
