/* The ladder, drawn over the side panel. */
#include "shell/ladder/page.h"

#include <string.h>

#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/ladder.h"
#include "shell/core/pointing.h"
#include "shell/core/progress.h"
#include "shell/core/text.h"

#ifndef GAME_HAS_FACES

void page_open(void) {
    view_open();
}

void page_close(void) {
    view_panel();
}

/* The name gives way to a long tally. */
static void draw_level(uint8_t level) {
    static char tally[sizeof " 255-255"];
    uint8_t room;

    strcat(strcpy(tally, " "), number_text(progress.wins[level]));
    strcat(strcat(tally, "-"), number_text(progress.losses[level]));
    room = (uint8_t)(FRAME_TEXT_WIDTH - strlen(tally));
    text_draw_line(game_level_names[level], room);
    screen_pad((uint8_t)(SCREEN_PANEL_LEFT + 1 + room));
    screen_text(tally);
}

/* The frame's sides are the rails, and a rung lies above each level. */
void page_draw(uint8_t climber, uint8_t chosen) {
    uint8_t rung;
    uint8_t level;
    uint8_t cell;

    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    frame_open("Ladder");
    frame_line("");
    frame_begin_line(false);
    screen_pad(SCREEN_COLUMNS - sizeof "Won-lost");
    screen_text("Won-lost");
    frame_end_line();
    rung = game_level_count;
    do {
        frame_begin_line(false);
        screen_colour = COLOUR_FRAME;
        for (cell = 0; cell != FRAME_TEXT_WIDTH; ++cell) {
            screen_put(TILE_RULE);
        }
        frame_end_line();
        frame_begin_line(rung == chosen);
        level = (uint8_t)(LADDER_LEVEL(rung) - 1);
        if (progress.wins[level] && rung <= climber) {
            screen_colour = COLOUR_VALUE;
        }
        POINT_AT_LINK(rung);
        draw_level(level);
        POINT_AT_NO_LINK();
        frame_end_line();
    } while (--rung);
    frame_close(SCREEN_PANEL_ROWS);
}

#endif
