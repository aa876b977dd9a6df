#include "quoridor/view/panel.h"

#include "quoridor/rules/rules.h"
#include "quoridor/view/card.h"
#include "quoridor/view/face.h"
#include "quoridor/view/sides.h"
#include "quoridor_art.h"
#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/move_list.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "shell/core/text.h"

#define TEXT_LEFT    (SCREEN_PANEL_LEFT + 1)
#define CUP_COLUMN   (SCREEN_PANEL_LEFT + (FRAME_WIDTH - PICTURE_CUP_WIDTH) / 2)
#define CARD_ROWS    6
#define DISTANCE_ROW (PICTURE_HEADING_HEIGHT + 4)
#define LIST_ROWS    (SCREEN_PANEL_ROWS - PANEL_LIST_ROW)

#define TILE_STACK_TOP    TILE_STACK
#define TILE_STACK_BOTTOM (TILE_STACK + 1)
#define TILE_STACK_GAP    (TILE_STACK + 2)

uint8_t panel_distances[PAWN_COUNT];
uint8_t panel_detours[PAWN_COUNT];
void (*panel_stand_in)(void);

static uint8_t side;
static uint8_t row;

static void draw_value(uint8_t number) {
    screen_put(' ');
    screen_colour = COLOUR_VALUE;
    screen_number(number);
}

static void draw_player(void) {
    screen_colour = COLOUR_VALUE;
    face_level = (uint8_t)(record.level - 1);
    screen_text(record.is_computer[side] ? game_opponent_names[face_level] : player_name(side));
}

/* The level goes in the card's bottom edge, and the face over its top right corner. */
static void draw_opponent(void) {
    uint8_t mood;

    screen_at(TEXT_LEFT, (uint8_t)(frame_row - 1));
    screen_colour = COLOUR_PLAIN;
    screen_put(' ');
    screen_text(player_name(side));
    screen_put(' ');
    if (panel_stand_in) {
        return; /* it may have borrowed the face's tiles */
    }
    mood = record_outcome();
    if (mood >= OUTCOME_DRAW) {
        mood = FACE_CALM;
    } else if (mood == side) {
        mood = FACE_GLAD;
    } else {
        mood = FACE_GLUM;
    }
    face_fetch();
    screen_at(TEXT_LEFT + FRAME_TEXT_WIDTH - FACE_WIDTH, (uint8_t)(frame_row - CARD_ROWS));
    face_draw(mood);
}

/* A set-up position may give a side more walls than the stack has room for. */
static void draw_stack(uint8_t wall_tile, uint8_t gap_tile) {
    uint8_t wall;

    frame_begin_line(false);
    screen_colour = COLOUR_YELLOW | SCREEN_MULTICOLOUR;
    for (wall = 0; wall != WALLS_EACH; ++wall) {
        screen_put(wall < position.walls_left[side] ? wall_tile : gap_tile);
    }
    screen_colour = COLOUR_PLAIN;
}

static void draw_distance(void) {
    uint8_t detour;

    screen_colour = COLOUR_PLAIN;
    screen_text("Distance");
    draw_value(panel_distances[side]);
    detour = panel_detours[side];
    if (detour) {
        screen_colour = COLOUR_KEY;
        screen_text(detour < 10 ? " +" : "+");
        screen_number(detour);
    }
    screen_pad(TEXT_LEFT + FRAME_TEXT_WIDTH);
}

static void draw_card(bool is_pointed_at) {
    panel_distances[side] = shortest_distance(side);
    panel_detours[side] = 0;
    card_draw_title(side);
    frame_begin_line(is_pointed_at);
    draw_player();
    frame_end_line();
    draw_stack(TILE_STACK_TOP, TILE_TABLE);
    frame_end_line();
    draw_stack(TILE_STACK_BOTTOM, TILE_STACK_GAP);
    draw_value(position.walls_left[side]);
    frame_end_line();
    frame_begin_line(false);
    draw_distance();
    frame_end_line();
    frame_close(0);
    if (record.is_computer[side]) {
        draw_opponent();
    }
}

void panel_draw_distances(void) {
    for (side = RED; side != NOBODY; ++side) {
        screen_at(TEXT_LEFT, side == RED ? DISTANCE_ROW : DISTANCE_ROW + CARD_ROWS);
        draw_distance();
    }
}

void panel_draw_sides(uint8_t mover) {
    screen_colour = COLOUR_YELLOW | SCREEN_MULTICOLOUR;
    screen_at(SCREEN_PANEL_LEFT, 0);
    screen_picture(picture_heading, PICTURE_HEADING_WIDTH, PICTURE_HEADING_HEIGHT);
    frame_left = SCREEN_PANEL_LEFT;
    frame_row = PICTURE_HEADING_HEIGHT;
    for (side = RED; side != NOBODY; ++side) {
        draw_card(side == mover);
    }
}

static void begin_line(void) {
    screen_at(SCREEN_PANEL_LEFT, row);
    screen_pad(TEXT_LEFT);
    ++row;
}

static void draw_lines(const char *text) {
    const char *next;

    next = text;
    while (row != SCREEN_PANEL_ROWS) {
        begin_line();
        while (*next && *next++ != '\n') {
            screen_put((uint8_t)next[-1]);
        }
        screen_pad(SCREEN_COLUMNS);
        screen_colour = COLOUR_PLAIN;
    }
}

void panel_draw_text(const char *text) {
    row = PANEL_STATUS_ROW;
    screen_colour = COLOUR_HEADING;
    draw_lines(text);
}

void panel_draw_cup(uint8_t winning_side) {
    row = PANEL_LIST_ROW;
    draw_lines("");
    screen_colour = COLOUR_WHITE;
    screen_at(CUP_COLUMN, PANEL_LIST_ROW);
    screen_picture(picture_cup, PICTURE_CUP_WIDTH, PICTURE_CUP_HEIGHT);
    screen_colour = side_colours[winning_side];
    screen_at(CUP_COLUMN, SCREEN_PANEL_ROWS - 1);
    screen_paint(PICTURE_CUP_WIDTH, 1);
}

void view_panel(void) {
    uint8_t outcome;
    bool is_over;

    if (panel_stand_in) {
        panel_stand_in();
        return;
    }
    outcome = record_outcome();
    is_over = outcome != OUTCOME_NONE;
    panel_draw_sides(is_over ? NOBODY : position.mover);
    row = PANEL_STATUS_ROW;
    screen_colour = COLOUR_HEADING;
    begin_line();
    if (outcome == OUTCOME_DRAW) {
        screen_text("A draw");
    } else {
        screen_text(is_over ? player_short_title(outcome) : game_side_names[position.mover]);
        screen_text(is_over ? " has won" : " to move");
    }
    screen_pad(SCREEN_COLUMNS);
    if (record.length || record.start[0]) {
        begin_line();
        screen_pad(SCREEN_COLUMNS);
        move_list_draw(PANEL_LIST_ROW, LIST_ROWS);
    } else {
        draw_lines(
            "\nRace your pawn\nto the far side\nor place a wall\nin the way of\nthe other one.");
    }
}
