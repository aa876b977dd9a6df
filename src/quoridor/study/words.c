#include "quoridor/study/words.h"

#include "screen.h"
#include "shell/game.h"

#define TEXT_LEFT    (SCREEN_PANEL_LEFT + 1)
#define FIRST_TAB    (TEXT_LEFT + 6)
#define COLUMN_WIDTH 5

uint8_t facts[8];
uint8_t words_row;

static void draw_fact(uint8_t kind, uint8_t fact) {
    screen_colour = COLOUR_VALUE;
    if (kind == '@') {
        screen_text(game_format_move(fact));
    } else if (kind == '$') {
        screen_text(game_side_names[fact]);
    } else {
        screen_number(fact);
    }
}

void words_draw(const char *text) {
    uint8_t character;
    uint8_t tab;

    while (*text) {
        screen_at(SCREEN_PANEL_LEFT, words_row);
        screen_colour = COLOUR_PLAIN;
        screen_pad(TEXT_LEFT);
        for (tab = FIRST_TAB; (character = (uint8_t)*text++) != '\n';) {
            if (character == '\t') {
                screen_pad(tab);
                tab += COLUMN_WIDTH;
            } else if (character == '@' || character == '$' || character == '#') {
                draw_fact(character, facts[*text++ - '0']);
            } else {
                screen_put(character);
            }
            if (*text != '%') {
                screen_colour = COLOUR_PLAIN;
            }
        }
        screen_pad(SCREEN_COLUMNS);
        ++words_row;
    }
}

void words_pad(uint8_t end_row) {
    while (words_row < end_row) {
        words_draw("\n");
    }
}
