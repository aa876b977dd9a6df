#include "quoridor/view/board_view.h"

#include <string.h>

#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/spot.h"
#include "quoridor_art.h"

#define NOT_SHOWN 0xFF

uint8_t looks[SQUARE_COUNT];
const uint8_t side_looks[2] = {MARK_RED | COLOUR_RED, MARK_BLUE | COLOUR_BLUE};
bool board_is_tinted;

static uint8_t shown_looks[SQUARE_COUNT];
static bool shown_walls[2 * SLOT_COUNT];

/* The square in hand. */
static uint8_t square, look;

/* The coordinates of an even line lie between two cells, so they have tiles of their own. */
static void draw_label(uint8_t line, uint8_t is_down) {
    uint8_t cell;
    uint8_t code;
    uint8_t half;

    cell = first_cell[line];
    if (orientation == (is_down ? RED_AT_BOTTOM : RED_AT_TOP)) {
        line = (uint8_t)(BOARD_SIZE - 1 - line);
    }
    half = line & 1;
    code = is_down ? TILE_LABELS_DOWN : TILE_LABELS_ACROSS;
    if (half) {
        code = is_down == (orientation == RED_AT_LEFT) ? 'a' : '1';
        ++cell;
    }
    code += line;
    do {
        if (is_down) {
            screen_at(0, cell);
        } else {
            screen_at((uint8_t)(BOARD_LEFT + cell), BOARD_CELLS);
        }
        screen_put(code);
        ++code;
        ++cell;
    } while (++half != 2);
}

void board_open(void) {
    screen_clear();
    screen_colour = COLOUR_BLACK;
    for (square = 0; square != 2 * BOARD_SIZE; ++square) {
        draw_label(square >> 1, square & 1);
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
    memset(looks, MARK_BLUE | COLOUR_BLUE, BOARD_SIZE);
    memset(looks + BOARD_SIZE, LOOK_PLAIN, SQUARE_COUNT - 2 * BOARD_SIZE);
    memset(looks + SQUARE_COUNT - BOARD_SIZE, MARK_RED | COLOUR_RED, BOARD_SIZE);
}

void board_mark_legal(void) {
    uint8_t count;

    for (count = find_pawn_moves(); count;) {
        --count;
        square = pawn_moves[count];
        looks[square] = LOOK_LEGAL;
    }
}

static void mark_route(Move aimed_wall, uint8_t side) {
    static uint8_t route[MAX_ROUTE];
    uint8_t count;

    for (count = preview_route(aimed_wall, side, route); count;) {
        --count;
        square = route[count];
        look = side_looks[side];
        if (looks[square] != LOOK_PLAIN && looks[square] != look) {
            look = MARK_RED | COLOUR_BLUE; /* both pass here */
        }
        looks[square] = look;
    }
}

void board_mark_routes(Move aimed_wall) {
    mark_route(aimed_wall, RED);
    mark_route(aimed_wall, BLUE);
}

void board_draw(void) {
    for (square = 0; square != SQUARE_COUNT; ++square) {
        look = looks[square];
        if (board_is_tinted && region[square]) {
            look = LOOK_TRAP;
        }
        if (look != shown_looks[square]) {
            shown_looks[square] = look;
            spot_find(square);
            square_draw(look);
        }
    }
}
