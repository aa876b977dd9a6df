/* The side panel: the players, how the game stands, and the latest moves. */
#include <string.h>

#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/move_list.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "small-game/small_game.h"

#define TEXT_LEFT (SCREEN_PANEL_LEFT + 1)

static void begin_line(void) {
    screen_colour = COLOUR_HEADING;
    screen_at(SCREEN_PANEL_LEFT, frame_row);
    ++frame_row;
    screen_pad(TEXT_LEFT);
}

static void end_line(const char *text) {
    screen_text(text);
    screen_pad(SCREEN_COLUMNS);
}

static void draw_side(uint8_t side, uint8_t colour) {
    screen_colour = colour;
    frame_begin_top();
    screen_colour = COLOUR_HEADING;
    screen_text(game_side_names[side]);
    frame_end_top((uint8_t)(TEXT_LEFT + 1 + strlen(game_side_names[side])));
    frame_begin_line(side == game_mover() && record_outcome() == OUTCOME_NONE);
    screen_colour = COLOUR_VALUE;
    screen_text(player_name(side));
    screen_colour = COLOUR_PLAIN;
    if (record.is_computer[side]) {
        screen_text(" level");
    }
    frame_end_line();
    if (players_have_score()) {
        frame_begin_line(false);
        screen_text("Games won ");
        screen_colour = COLOUR_VALUE;
        screen_number(player_score(side));
        frame_end_line();
    }
    frame_close(0);
}

static void draw_status(void) {
    uint8_t outcome;

    outcome = record_outcome();
    begin_line();
    if (outcome == OUTCOME_DRAW) {
        end_line("A draw");
    } else if (outcome == OUTCOME_NONE) {
        screen_text(game_side_names[game_mover()]);
        end_line(" to move");
    } else {
        screen_text(player_short_title(outcome));
        end_line(" has won");
    }
    begin_line();
    screen_colour = COLOUR_YELLOW;
    if (outcome == game_outcome()) {
        end_line(view_remark());
    } else {
        end_line("By resignation");
    }
}

void view_panel(void) {
    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    begin_line();
    end_line(game_name);
    begin_line();
    end_line("");
    draw_side(0, COLOUR_RED);
    draw_side(1, COLOUR_BLUE);
    draw_status();
    begin_line();
    end_line("");
    move_list_draw(frame_row, (uint8_t)(SCREEN_PANEL_ROWS - frame_row));
}
