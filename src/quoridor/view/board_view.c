#include "quoridor/view/board_view.h"

#include <string.h>

#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/art.h"
#include "quoridor/view/sides.h"
#include "quoridor/view/spot.h"

#define NOT_SHOWN 0xFF

uint8_t looks[SQUARE_COUNT];
bool board_is_tinted;
Move board_sole_step;

static uint8_t shown_looks[SQUARE_COUNT];
static bool shown_walls[2 * SLOT_COUNT];

/* The square in hand. */
static uint8_t square, look;

/* Names a column and a row, counting from the left or the top. */
static void draw_labels(uint8_t line) {
    uint8_t across, down;

    across = down = line;
    if (orientation == RED_AT_TOP || orientation == RED_AT_RIGHT) {
        across = (uint8_t)(BOARD_SIZE - 1 - line);
    }
    if (orientation == RED_AT_BOTTOM || orientation == RED_AT_RIGHT) {
        down = (uint8_t)(BOARD_SIZE - 1 - line);
    }
    screen_at(0, (uint8_t)(BOARD_TOP + 2 * line));
    screen_put((uint8_t)((IS_SIDEWAYS() ? 'a' : '1') + down));
    if (line & 1) { /* between two cells, so it has tiles of its own */
        screen_at(first_cell[line], BOARD_TOP + BOARD_ROWS);
        across = (uint8_t)(across + (IS_SIDEWAYS() ? TILE_RANK_LABELS : TILE_FILE_LABELS));
        screen_put((uint8_t)(across - 1));
    } else {
        screen_at((uint8_t)(first_cell[line] + 1), BOARD_TOP + BOARD_ROWS);
        across = (uint8_t)(across + (IS_SIDEWAYS() ? '1' : 'a'));
    }
    screen_put(across);
}

void board_open(void) {
    screen_clear();
    screen_colour = COLOUR_PLAIN;
    for (square = 0; square != BOARD_SIZE; ++square) {
        draw_labels(square);
    }
    memset(shown_looks, NOT_SHOWN, sizeof shown_looks);
    memset(shown_walls, 0, sizeof shown_walls);
    square_forget_walls();
    board_is_tinted = false;
}

void board_read_walls(Move falling) {
    Move wall;
    uint8_t index;
    uint8_t found;

    index = 0;
    for (wall = FIRST_VERTICAL; wall != MOVE_COUNT; ++wall, ++index) {
        found = wall != falling && has_wall(wall);
        if (found != shown_walls[index]) {
            shown_walls[index] = found;
            spot_find(wall);
            square_toggle_wall();
            square = SQUARE_AT(move_file[wall], move_rank[wall]);
            shown_looks[square] = NOT_SHOWN;
            (shown_looks + 1)[square] = NOT_SHOWN;
            (shown_looks + BOARD_SIZE)[square] = NOT_SHOWN;
            (shown_looks + BOARD_SIZE + 1)[square] = NOT_SHOWN;
        }
    }
}

void board_clear_looks(void) {
    memset(looks, LOOK_PLAIN, sizeof looks);
    sides_mark_goals(looks);
}

void board_mark_legal(void) {
    uint8_t count;

    for (count = find_pawn_moves(); count;) {
        --count;
        square = pawn_moves[count];
        if (!board_sole_step || square == board_sole_step) {
            looks[square] = LOOK_LEGAL;
        }
    }
}

/* Goal squares keep their looks. */
void board_mark_routes(Move aimed_wall) {
    static uint8_t route[MAX_ROUTE];
    uint8_t side;
    uint8_t count;

    for (side = 0; side != PAWN_COUNT; ++side) {
        for (count = preview_route(aimed_wall, side, route); count;) {
            --count;
            square = route[count];
            look = looks[square];
            if (look == LOOK_PLAIN) {
                look = route_looks[side];
            } else if (look & SCREEN_MULTICOLOUR) {
                look = LOOK_MEETING;
            }
            looks[square] = look;
        }
    }
}

#if PAWN_COUNT == 2
#define TINT LOOK_TRAP
#else
static uint8_t trapped_side;
#define TINT ((uint8_t)(LOOK_TRAP - COLOUR_PURPLE + side_colours[trapped_side]))
#endif

void board_tint(uint8_t verdict) {
    look = (uint8_t)(verdict - REFUSED_SEALS_RED);
    board_is_tinted = look < PAWN_COUNT;
#if PAWN_COUNT > 2
    trapped_side = look;
#endif
}

void board_draw(void) {
    for (square = 0; square != SQUARE_COUNT; ++square) {
        look = looks[square];
        if (board_is_tinted && region[square]) {
            look = TINT;
        }
        if (look != shown_looks[square]) {
            shown_looks[square] = look;
            spot_find(square);
            square_draw(look);
        }
    }
}
