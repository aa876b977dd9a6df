#include "shogi/view/table.h"

#include <string.h>

#include "screen.h"
#include "shell/core/progress.h"
#include "shell/game.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi_art.h"
#include "shogi_symbols_art.h"

#if SPARE_SYMBOLS_FIRST != TILE_SENTE_PIECES
#error "symbols.art must start at the code of the kanji"
#endif

#define OPTION_SYMBOLS 0
#define BOARD_END      (BOARD_LEFT + BOARD_SIZE * SQUARE_CELLS)
#define SQUARE_TILES   4

/* In the order of their tiles. */
enum {
    MARK_NONE,
    MARK_MOVE,
    MARK_CHECK
};

uint8_t table_lifted;
bool table_shows_every_kind;

static uint8_t marks[CELL_COUNT];
static uint8_t hand_kinds[BOARD_SIZE];
static uint8_t column, row;

static void find_cells(uint8_t place) {
    column = (uint8_t)(BOARD_END - FILE_OF(place) * SQUARE_CELLS);
    if (IS_HAND(place)) {
        column = HAND_LEFT;
    }
    row = (uint8_t)(BOARD_TOP - SQUARE_CELLS + RANK_OF(place) * SQUARE_CELLS);
}

void table_move_sprite(uint8_t slot, uint8_t place, uint8_t motion) {
    find_cells(place);
    /* On file 9 a frame's left side would be under the border. */
    screen_move_sprite(slot, (uint8_t)(column ? column * 4 - 1 : 0), (uint8_t)(row * 8 - 2),
                       motion);
}

/* Sets the colour too. */
static uint8_t first_tile(uint8_t piece) {
    uint8_t tile;

    tile = TILE_SENTE_PIECES - SQUARE_TILES;
    screen_colour = KIND_OF(piece) > KING ? COLOUR_RED : COLOUR_YELLOW;
    if (piece & GOTE) {
        tile = TILE_GOTE_PIECES - SQUARE_TILES;
        screen_colour = KIND_OF(piece) > KING ? COLOUR_PURPLE : COLOUR_WHITE;
    }
    return (uint8_t)(tile + KIND_OF(piece) * SQUARE_TILES);
}

static void put_pair(uint8_t tile) {
    screen_put(tile);
    screen_put((uint8_t)(tile + 1));
}

void table_put_piece(uint8_t piece, uint8_t half) {
    put_pair((uint8_t)(first_tile(piece) + half * SQUARE_CELLS));
}

/* At `column` and `row`. `origin` is the square, or the kind in hand. */
static void draw_square(uint8_t origin, uint8_t piece) {
    uint8_t tile, mark;

    mark = marks[origin];
    if (piece) {
        tile = first_tile(piece);
        if (origin == table_lifted) {
            screen_colour = COLOUR_CYAN;
        } else if (mark == MARK_CHECK) {
            screen_colour = COLOUR_GREEN;
        }
    } else {
        tile = (uint8_t)(TILE_SQUARES + mark * SQUARE_TILES);
        screen_colour = COLOUR_GREEN | SCREEN_MULTICOLOUR;
    }
    screen_at(column, row);
    put_pair(tile);
    screen_at(column, (uint8_t)(row + 1));
    put_pair((uint8_t)(tile + SQUARE_CELLS));
}

static void mark_moves(const Move *end, uint8_t mark) {
    const Move *move;
    uint8_t to;

    for (move = (const Move *)game_scratch; move != end; ++move) {
        if (MOVE_FROM(*move) == table_lifted) {
            to = MOVE_TO(*move);
            marks[to] = mark;
        }
    }
}

/* Beside the piece there is room for a character in each of its rows. */
static void put_beside(uint8_t character, uint8_t half) {
    screen_at(HAND_LEFT + SQUARE_CELLS, (uint8_t)(row + half));
    screen_put(character);
}

static void draw_hand(void) {
    uint8_t place, shown, kind, count, tens, units;

    memset(hand_kinds, EMPTY, sizeof hand_kinds);
    shown = 0;
    for (place = 0; place != GOLD; ++place) {
        kind = hand_order[place];
        if (position.in_hand[SENTE + kind] || table_shows_every_kind) {
            hand_kinds[shown] = kind;
            ++shown;
        }
    }
    column = HAND_LEFT;
    row = BOARD_TOP;
    for (place = 0; place != GOLD; ++place) {
        kind = hand_kinds[place];
        count = position.in_hand[SENTE + kind];
        draw_square(kind, count ? SENTE | kind : EMPTY);
        screen_colour = COLOUR_VALUE;
        tens = units = ' ';
        if (count > 9) {
            tens = '1';
        }
        if (count > 1) {
            units = (uint8_t)('0' + count % 10);
        } else if (!count) {
            units = (uint8_t)kind_letters[kind];
        }
        put_beside(tens, 0);
        put_beside(units, 1);
        row += SQUARE_CELLS;
    }
}

void table_draw(void) {
    uint8_t square, piece;

    memset(marks, MARK_NONE, sizeof marks);
    if (table_lifted) {
        /* With no king to check, as on a page of help, every move gets a lamp. */
        mark_moves(list_moves((Move *)game_scratch), position.enemy_king ? MARK_MOVE : MARK_CHECK);
        if (position.enemy_king) {
            mark_moves(list_checks((Move *)game_scratch), MARK_CHECK);
        }
    }
    column = BOARD_END - SQUARE_CELLS;
    row = BOARD_TOP;
    for (square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        piece = position.cells[square];
        if (piece == BORDER) {
            column -= SQUARE_CELLS;
            row = BOARD_TOP;
        } else {
            draw_square(square, piece);
            row += SQUARE_CELLS;
        }
    }
    draw_hand();
}

void table_open(void) {
    uint8_t line, offset;

    screen_clear();
    screen_colour = COLOUR_PLAIN;
    for (line = 0; line != BOARD_SIZE; ++line) {
        offset = (uint8_t)(line * SQUARE_CELLS);
        screen_at((uint8_t)(BOARD_LEFT + offset), BOARD_TOP - 1);
        screen_put((uint8_t)('9' - line));
        screen_at(BOARD_END + 1, (uint8_t)(BOARD_TOP + offset));
        screen_put((uint8_t)('a' + line));
    }
    screen_at(HAND_LEFT - 1, BOARD_TOP - 1);
    screen_text("Hand");
    table_draw();
}

uint8_t table_origin(uint8_t place) {
    return IS_HAND(place) ? hand_kinds[(uint8_t)(place - HAND_PLACE)] : place;
}

bool table_is_lit(uint8_t square) {
    return marks[square] == MARK_CHECK;
}

bool table_has_lamps(void) {
    return memchr(marks, MARK_CHECK, sizeof marks) != NULL;
}

void table_recall_style(void) {
    static bool shows_symbols;

    if (shows_symbols == !progress.options[OPTION_SYMBOLS]) {
        shows_symbols = !shows_symbols;
        screen_swap_tiles(spare_symbols, SPARE_SYMBOLS_FIRST, SPARE_SYMBOLS_COUNT);
    }
}

void table_change_style(void) {
    progress.options[OPTION_SYMBOLS] = !progress.options[OPTION_SYMBOLS];
    table_recall_style();
    progress_store();
}
