#include "line/view/grid.h"

#include <string.h>

#include "line/view/stones.h"
#include "line/view/variants.h"
#include "line_art.h"
#include "screen.h"
#include "shell/core/record.h"
#include "small-game/markers.h"
#include "small-game/pace.h"
#include "small-game/small_game.h"
#include "sound.h"

/* The board, with its frame, is centred in these cells. */
#define ROOM_ACROSS 25
#define ROOM_DOWN   (SCREEN_VIEW_ROWS + 1)

#define MOST_LARGE_STONES 6

/* A square's top right corner. */
#define STAR_ACROSS ((uint8_t)(stone_size * 4 - 5))
#define STAR_DOWN   ((uint8_t)-2)

#define NOT_DRAWN 0xFF

static uint8_t stone_size, side, left, top;
static uint8_t shown[SQUARE_LIMIT];
static uint8_t star_motion;

void grid_find(uint8_t square) {
    area.column = (uint8_t)(left + COLUMN_OF(square) * stone_size);
    area.row = (uint8_t)(top + ROW_OF(square) * stone_size);
    area.width = area.height = stone_size;
}

static bool is_in_full_line(uint8_t square, uint8_t owner) {
    const uint8_t *line;

    for (line = lines_through(square); *line != NO_LINE; ++line) {
        if (marks_in(*line, owner) == position.variant.goal) {
            return true;
        }
    }
    return false;
}

void view_update(void) {
    uint8_t square, look, victor;

    marker_hide_star_and_crown();
    if (record_ply) {
        grid_find(record.moves[record_ply - 1]);
        marker_show_star(STAR_ACROSS, STAR_DOWN, star_motion);
    }
    star_motion = MOTION_NONE;
    victor = winner();
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        look = position.owners[square];
        if (look == OFF_BOARD) {
            continue;
        }
        if (victor != NOBODY && is_in_full_line(square, victor)) {
            look |= STONE_WINS;
        }
        if (look != shown[square]) {
            shown[square] = look;
            grid_find(square);
            draw_stone(look);
        }
    }
    view_panel();
}

/* The frame's nine tiles are in reading order; the middle one is not used. */
static void draw_frame(void) {
    static uint8_t offsets[] = {UINT8_MAX, 0, 0};
    static uint8_t lengths[] = {1, 0, 1};
    uint8_t across, down, tile;

    offsets[2] = lengths[1] = side;
    screen_colour = COLOUR_CYAN | SCREEN_MULTICOLOUR;
    tile = TILE_FRAME;
    for (down = 0; down != sizeof offsets; ++down) {
        for (across = 0; across != sizeof offsets; ++across) {
            if (across != 1 || down != 1) {
                screen_at((uint8_t)(left + offsets[across]), (uint8_t)(top + offsets[down]));
                screen_fill(tile, lengths[across], lengths[down]);
            }
            ++tile;
        }
    }
}

static void draw_labels(void) {
    uint8_t index;

    screen_colour = COLOUR_PLAIN;
    for (index = 0; index != position.variant.size; ++index) {
        grid_find(SQUARE(index, index));
        screen_at((uint8_t)(left - 2), (uint8_t)(area.row + stone_size - SMALL_STONE_SIZE));
        screen_put((uint8_t)('A' + index));
        screen_at((uint8_t)(area.column + stone_size - SMALL_STONE_SIZE), (uint8_t)(top - 2));
        screen_put((uint8_t)('1' + index));
    }
}

void view_open(void) {
    stone_size = position.variant.size > MOST_LARGE_STONES ? SMALL_STONE_SIZE : LARGE_STONE_SIZE;
    side = (uint8_t)(position.variant.size * stone_size);
    left = (uint8_t)((ROOM_ACROSS - side) / 2);
    top = (uint8_t)((ROOM_DOWN - side) / 2);
    screen_clear();
    memset(shown, NOT_DRAWN, sizeof shown);
    draw_frame();
    draw_labels();
    view_update();
}

void view_move(uint8_t move) {
    (void)move;
    pace_keep();
    sound_play(SOUND_WALL);
    star_motion = MOTION_DROP;
}

void view_finish(uint8_t outcome) {
    if (outcome != OUTCOME_DRAW) {
        sound_play(SOUND_WIN);
        if (winner() != NOBODY && record_ply) {
            marker_hide_star_and_crown();
            grid_find(record.moves[record_ply - 1]);
            marker_show_crown();
        }
    }
}

const char *view_remark(void) {
    uint8_t line;

    if (game_outcome() != OUTCOME_NONE) {
        return winner() == NOBODY ? "Board full" : "Line complete";
    }
    for (line = 0; line != line_count; ++line) {
        if (!marks_in(line, NOUGHT) || !marks_in(line, CROSS)) {
            return variant_goal(&position.variant);
        }
    }
    return "No line is open";
}
