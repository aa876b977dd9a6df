/* The ladder as a stair of walls, with an opponent under each step and the player's pawn on top. */
#include "faces_art.h"
#include "quoridor/engine/engine.h"
#include "quoridor/view/face.h"
#include "quoridor/view/sides.h"
#include "screen.h"
#include "shell/core/ladder.h"
#include "shell/core/pointing.h"
#include "shell/core/progress.h"
#include "shell/ladder/page.h"

#define TEXT_LEFT  1
#define NAME_ROW   1
#define HABIT_ROW  2
#define TALLY_ROW  4
#define STAIR_LEFT 2
#define GROUND_ROW 17

/* Where the pawn's sprites go, from the corner of the step that it stands on. */
#define PAWN_ACROSS 1
#define PAWN_UP     15

#define STEP_COLUMN(rung) ((uint8_t)(STAIR_LEFT + FACE_WIDTH * (rung)))
#define STEP_ROW(rung)    ((uint8_t)(GROUND_ROW - (rung)))

const char *const page_habits[OPPONENT_COUNT] = {
    "Races, and may block your next step.", "Guards its route, but looks no further",
    "Looks ahead, and counts every race.",  "Sets traps, and sees most of yours.",
    "Plans several walls ahead.",           "Thinks for half a minute a move.",
    "Thinks for minutes. Misses little.",   "Spends walls too early. Save yours.",
    "Often misses a threat. Make one!",     "Hoards walls, then blocks you late.",
    "Attacks, but never guards its route."};

static uint8_t level;

/* The faces borrow the board's tiles, which are not needed here. */
static void swap_faces(void) {
    screen_clear();
    screen_swap_tiles(spare_faces, SPARE_FACES_FIRST, SPARE_FACES_COUNT);
}

void page_open(void) {
    face_level = 0;
    face_fetch();
    swap_faces();
    POINT_AT_PAGE();
}

void page_close(void) {
    swap_faces();
    view_open();
}

static void draw_step(uint8_t rung) {
    screen_colour = COLOUR_YELLOW | SCREEN_MULTICOLOUR;
    screen_at(STEP_COLUMN(rung), STEP_ROW(rung));
    screen_fill(TILE_TREAD, FACE_WIDTH, 1);
}

/* One that has been beaten is glum, and one that has only ever won is pleased. */
static void draw_opponent(uint8_t rung, bool is_chosen) {
    uint8_t row;
    uint8_t mood;

    row = (uint8_t)(STEP_ROW(rung) + 1);
    mood = FACE_CALM;
    if (progress.wins[level]) {
        mood = FACE_GLUM;
    } else if (progress.losses[level]) {
        mood = FACE_GLAD;
    }
    face_level = level;
    face_tile = TILE_FACE_IN_PLAY;
    if (level) {
        face_tile = (uint8_t)(SPARE_FACES_FIRST + (uint8_t)((level - 1) * 2) * FACE_WIDTH);
    }
    screen_at(STEP_COLUMN(rung), row);
    face_draw(mood);
    screen_at(STEP_COLUMN(rung), (uint8_t)(row + FACE_HEIGHT));
    screen_colour = COLOUR_SELECTED;
    screen_put(is_chosen ? TILE_POINTER : ' ');
    screen_colour = COLOUR_KEY;
    screen_put(progress.wins[level] ? TILE_TICK : ' ');
    screen_colour = COLOUR_SELECTED;
    screen_put(is_chosen ? TILE_LEFT_POINTER : ' ');
}

static void describe(void) {
    screen_at(TEXT_LEFT, NAME_ROW);
    screen_colour = COLOUR_HEADING;
    screen_text(game_opponent_names[level]);
    screen_colour = COLOUR_PLAIN;
    screen_text(", ");
    screen_text(game_level_names[level]);
    screen_text(" level");
    screen_pad(SCREEN_COLUMNS);
    screen_at(TEXT_LEFT, HABIT_ROW);
    screen_text(page_habits[level]);
    screen_pad(SCREEN_COLUMNS);
    screen_at(TEXT_LEFT, TALLY_ROW);
    if (progress.wins[level] | progress.losses[level]) {
        screen_text("You won ");
        screen_number(progress.wins[level]);
        screen_text(", lost ");
        screen_number(progress.losses[level]);
    } else {
        screen_text("Not played yet");
    }
    screen_pad(SCREEN_COLUMNS - 2 * FACE_WIDTH);
}

void page_draw(uint8_t climber, uint8_t chosen) {
    uint8_t rung;

    draw_step(0);
    for (rung = 1; rung <= OPPONENT_COUNT; ++rung) {
        level = (uint8_t)(LADDER_LEVEL(rung) - 1);
        POINT_AT_LINK(rung);
        draw_step(rung);
        draw_opponent(rung, rung == chosen);
        POINT_AT_NO_LINK();
        if (rung == chosen) {
            describe();
        }
    }
    sides_show_pawn(RED, (uint8_t)(STEP_COLUMN(climber) * 4 + PAWN_ACROSS),
                    (uint8_t)(STEP_ROW(climber) * 8 - PAWN_UP), climber ? MOTION_HOP : MOTION_NONE);
}
