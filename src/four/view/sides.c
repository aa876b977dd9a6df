#include "quoridor/view/sides.h"

#include <string.h>

#include "four_art.h"
#include "quoridor/view/spot.h"
#include "quoridor/view/square_tiles.h"
#include "shell/core/players.h"

enum {
    RED_GOAL_PAGE = FIRST_SIDE_PAGE,
    GREEN_GOAL_PAGE,
    BLUE_GOAL_PAGE,
    PURPLE_GOAL_PAGE,
    A1_PAGE,
    I1_PAGE,
    A9_PAGE,
    I9_PAGE,
    RED_ROUTE_PAGE,
    GREEN_ROUTE_PAGE,
    BLUE_ROUTE_PAGE
};

#define LAST (BOARD_SIZE - 1)

const uint8_t side_colours[PAWN_COUNT] = {COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE, COLOUR_PURPLE};
const uint8_t pawn_colours[PAWN_COUNT] = {COLOUR_LIGHT_RED, COLOUR_GREEN, COLOUR_LIGHT_BLUE,
                                          COLOUR_PURPLE};

/* There are only 16 pages, so purple's route has the square mark of a meeting. */
const uint8_t route_looks[PAWN_COUNT] = {
    LOOK(RED_ROUTE_PAGE, COLOUR_RED), LOOK(GREEN_ROUTE_PAGE, COLOUR_GREEN),
    LOOK(BLUE_ROUTE_PAGE, COLOUR_BLUE), LOOK_MEETING - COLOUR_WHITE + COLOUR_PURPLE};

uint8_t sides_orientation(void) {
    static const uint8_t by_near_side[PAWN_COUNT] = {RED_AT_BOTTOM, RED_AT_RIGHT, RED_AT_TOP,
                                                     RED_AT_LEFT};

    return by_near_side[players_near_side()];
}

void sides_mark_goals(uint8_t *looks) {
    uint8_t square;

    memset(looks, LIT_LOOK(BLUE_GOAL_PAGE, COLOUR_BLUE), BOARD_SIZE);
    memset(looks + SQUARE_AT(0, LAST), LIT_LOOK(RED_GOAL_PAGE, COLOUR_RED), BOARD_SIZE);
    for (square = SQUARE_AT(0, 1); square != SQUARE_AT(0, LAST); ++square) {
        looks[square] = LIT_LOOK(PURPLE_GOAL_PAGE, COLOUR_PURPLE);
        square += LAST;
        looks[square] = LIT_LOOK(GREEN_GOAL_PAGE, COLOUR_GREEN);
    }
    looks[SQUARE_AT(0, 0)] = LIT_LOOK(A1_PAGE, COLOUR_CYAN);
    looks[SQUARE_AT(LAST, 0)] = LIT_LOOK(I1_PAGE, COLOUR_CYAN);
    looks[SQUARE_AT(0, LAST)] = LIT_LOOK(A9_PAGE, COLOUR_CYAN);
    looks[SQUARE_AT(LAST, LAST)] = LIT_LOOK(I9_PAGE, COLOUR_CYAN);
}

void sides_show_pawn(uint8_t side, uint8_t x, uint8_t y, uint8_t motion) {
    uint8_t slot = (uint8_t)(SLOT_PAWNS + side);

    screen_sprite(slot, (uint8_t)(SPRITE_RED_PAWN + side), pawn_colours[side]);
    screen_move_sprite(slot, x, y, motion);
}
