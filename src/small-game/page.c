#include "small-game/page.h"

#include "screen.h"

void page_text(uint8_t column, uint8_t row, const char *lines) {
    screen_colour = COLOUR_PLAIN;
    for (; *lines; ++lines) {
        screen_at(column, row);
        ++row;
        for (; *lines != '\n'; ++lines) {
            screen_put((uint8_t)*lines);
        }
    }
}

void page_heading(const char *text) {
    screen_colour = COLOUR_HEADING;
    screen_at(1, 0);
    screen_text(text);
}
