/* The side panel: the players, how the game stands, and the latest moves. */
#include "screen.h"
#include "shell/move_list.h"
#include "shell/players.h"
#include "shell/record.h"
#include "small-game/small_game.h"

#define PLAYER_COLUMN 32

static uint8_t row;

static void begin_line(uint8_t paper, bool has_pointer) {
    screen_colour = COLOUR_BLACK;
    screen_at(SCREEN_PANEL_LEFT, row);
    ++row;
    if (has_pointer) {
        screen_put(TILE_POINTER);
    }
    screen_pad(SCREEN_PANEL_LEFT + 1);
    screen_colour = paper;
}

static void end_line(const char *text) {
    screen_text(text);
    screen_pad(SCREEN_COLUMNS);
}

static void plain_line(const char *text) {
    begin_line(COLOUR_BLACK, false);
    end_line(text);
}

static void draw_rule(void) {
    begin_line(COLOUR_BLACK, false);
    screen_fill(TILE_RULE, SCREEN_COLUMNS - SCREEN_PANEL_LEFT - 1, 1);
}

static void draw_side(uint8_t side, uint8_t paper) {
    begin_line(paper, side == game_mover() && record_outcome() == OUTCOME_NONE);
    screen_put(' ');
    screen_text(game_side_names[side]);
    screen_pad(PLAYER_COLUMN);
    if (players_have_score()) {
        screen_text("Won ");
        screen_number(player_score(side));
    }
    end_line("");
    begin_line(COLOUR_PLAIN, false);
    screen_put(' ');
    end_line(player_name(side));
}

static void draw_status(void) {
    uint8_t outcome;

    outcome = record_outcome();
    begin_line(COLOUR_BLACK, false);
    if (outcome == OUTCOME_DRAW) {
        end_line("A draw");
    } else if (outcome == OUTCOME_NONE) {
        screen_text(game_side_names[game_mover()]);
        end_line(" to move");
    } else {
        screen_text(game_side_names[outcome]);
        end_line(" has won");
    }
    if (outcome == game_outcome()) {
        plain_line(view_remark());
    } else {
        plain_line("By resignation");
    }
}

void view_panel(void) {
    row = 0;
    plain_line("");
    plain_line(game_name);
    plain_line("");
    draw_side(0, COLOUR_RED);
    draw_side(1, COLOUR_BLUE);
    draw_status();
    draw_rule();
    move_list_draw(row, (uint8_t)(SCREEN_PANEL_ROWS - row));
}
