#include "quoridor/view/card.h"

#include <string.h>

#include "quoridor/view/art.h"
#include "quoridor/view/sides.h"
#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/players.h"

#define TEXT_LEFT (SCREEN_PANEL_LEFT + 1)

/* Past the longest name of a side, which is longer among four. */
#define SCORE_COLUMN (TEXT_LEFT + 5 + PAWN_COUNT)

void card_draw_title(uint8_t side) {
    screen_colour = side_colours[side];
    frame_begin_top();
    screen_put((uint8_t)(TILE_EMBLEM + side));
    screen_colour = COLOUR_HEADING;
    screen_put(' ');
    screen_text(game_side_names[side]);
    frame_end_top((uint8_t)(TEXT_LEFT + 3 + strlen(game_side_names[side])));
    if (players_have_score()) {
        screen_at(SCORE_COLUMN, (uint8_t)(frame_row - 1));
        screen_colour = COLOUR_PLAIN;
        screen_put(' ');
        screen_put(TILE_SMALL_CUP);
        screen_colour = COLOUR_VALUE;
        screen_number(player_score(side));
        screen_pad(TEXT_LEFT + FRAME_TEXT_WIDTH);
    }
}
