/* Four cards, whose turn it is, and the last two rounds. */
#include "quoridor/view/panel.h"

#include "four_art.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/card.h"
#include "quoridor/view/sides.h"
#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/move_list.h"
#include "shell/core/players.h"
#include "shell/core/record.h"

#define TEXT_LEFT       (SCREEN_PANEL_LEFT + 1)
#define TEXT_END        (TEXT_LEFT + FRAME_TEXT_WIDTH)
#define DISTANCE_COLUMN (TEXT_LEFT + WALLS_EACH + 1)
#define CARD_ROWS       4
#define DISTANCE_ROW    2 /* within a card */
#define STATUS_ROW      (PAWN_COUNT * CARD_ROWS)
#define LIST_ROW        (STATUS_ROW + 1)

#define TILE_STACK_GAP (TILE_STACK + 1)

uint8_t panel_distances[PAWN_COUNT];
uint8_t panel_detours[PAWN_COUNT];

static uint8_t side;

/* A record's own position may give a side more walls than the stack has room for. */
static void draw_hand(void) {
    uint8_t count = position.walls_left[side];
    uint8_t wall;

    screen_colour = COLOUR_YELLOW | SCREEN_MULTICOLOUR;
    if (count > WALLS_EACH) {
        screen_put(TILE_STACK);
        screen_colour = COLOUR_VALUE;
        screen_number(count);
    } else {
        for (wall = 0; wall != WALLS_EACH; ++wall) {
            screen_put(wall < count ? TILE_STACK : TILE_STACK_GAP);
        }
    }
    screen_colour = COLOUR_VALUE;
    screen_pad(DISTANCE_COLUMN);
}

static void draw_distance(void) {
    screen_colour = COLOUR_VALUE;
    screen_number(panel_distances[side]);
    if (panel_detours[side]) {
        screen_colour = COLOUR_KEY;
        screen_text(" +");
        screen_number(panel_detours[side]);
    } else {
        screen_colour = COLOUR_PLAIN;
        screen_text(" to go");
    }
    screen_pad(TEXT_END);
}

static void draw_card(bool is_pointed_at) {
    panel_distances[side] = shortest_distance(side);
    panel_detours[side] = 0;
    card_draw_title(side);
    frame_begin_line(is_pointed_at);
    screen_text(player_name(side));
    frame_end_line();
    frame_begin_line(false);
    draw_hand();
    draw_distance();
    frame_end_line();
    frame_close(0);
}

void panel_draw_distances(void) {
    for (side = 0; side != PAWN_COUNT; ++side) {
        screen_at(DISTANCE_COLUMN, (uint8_t)(side * CARD_ROWS + DISTANCE_ROW));
        draw_distance();
    }
}

void panel_draw_sides(uint8_t mover) {
    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    for (side = 0; side != PAWN_COUNT; ++side) {
        draw_card(side == mover);
    }
}

void panel_draw_cup(uint8_t winning_side) {
    screen_colour = COLOUR_WHITE;
    screen_at(SCREEN_PANEL_LEFT, STATUS_ROW);
    screen_fill(' ', FRAME_WIDTH, SCREEN_PANEL_ROWS - STATUS_ROW);
    screen_at(SCREEN_PANEL_LEFT + (FRAME_WIDTH - PICTURE_CUP_WIDTH) / 2, STATUS_ROW);
    screen_picture(picture_cup, PICTURE_CUP_WIDTH, PICTURE_CUP_HEIGHT);
    screen_colour = side_colours[winning_side];
    screen_at(SCREEN_PANEL_LEFT + (FRAME_WIDTH - PICTURE_CUP_WIDTH) / 2, SCREEN_PANEL_ROWS - 1);
    screen_paint(PICTURE_CUP_WIDTH, 1);
}

void view_panel(void) {
    uint8_t outcome = record_outcome();

    panel_draw_sides(outcome == OUTCOME_NONE ? position.mover : NOBODY);
    screen_colour = COLOUR_HEADING;
    screen_at(SCREEN_PANEL_LEFT, STATUS_ROW);
    screen_pad(TEXT_LEFT);
    if (outcome == OUTCOME_DRAW) {
        screen_text("A draw");
    } else if (outcome == OUTCOME_NONE) {
        screen_text(game_side_names[position.mover]);
        screen_text(" to move");
    } else {
        screen_text(player_short_title(outcome));
        screen_text(" has won");
    }
    screen_pad(SCREEN_COLUMNS);
    move_list_draw(LIST_ROW, SCREEN_PANEL_ROWS - LIST_ROW);
}
