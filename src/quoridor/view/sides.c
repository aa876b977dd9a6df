#include "quoridor/view/sides.h"

#include <string.h>

#include "quoridor/game/settings.h"
#include "quoridor/view/spot.h"
#include "quoridor/view/square_tiles.h"
#include "quoridor_art.h"
#include "shell/core/players.h"

#define PAWN_LAYERS 3

enum {
    RED_GOAL_PAGE = FIRST_SIDE_PAGE,
    BLUE_GOAL_PAGE,
    RED_ROUTE_PAGE,
    BLUE_ROUTE_PAGE
};

const uint8_t side_colours[PAWN_COUNT] = {COLOUR_RED, COLOUR_BLUE};
const uint8_t pawn_colours[PAWN_COUNT] = {COLOUR_LIGHT_RED, COLOUR_LIGHT_BLUE};
const uint8_t route_looks[PAWN_COUNT] = {LOOK(RED_ROUTE_PAGE, COLOUR_RED),
                                         LOOK(BLUE_ROUTE_PAGE, COLOUR_BLUE)};

/* Opposite orientations differ in their lowest bit. */
uint8_t sides_orientation(void) {
    return (uint8_t)((SETTING_OWN_EDGE % ORIENTATION_COUNT) ^ players_near_side());
}

void sides_mark_goals(uint8_t *looks) {
    memset(looks, LIT_LOOK(BLUE_GOAL_PAGE, COLOUR_BLUE), BOARD_SIZE);
    memset(looks + SQUARE_COUNT - BOARD_SIZE, LIT_LOOK(RED_GOAL_PAGE, COLOUR_RED), BOARD_SIZE);
}

void sides_show_pawn(uint8_t side, uint8_t x, uint8_t y, uint8_t motion) {
    static const uint8_t colours[2 * PAWN_LAYERS] = {COLOUR_LIGHT_RED,  COLOUR_WHITE, COLOUR_RED,
                                                     COLOUR_LIGHT_BLUE, COLOUR_WHITE, COLOUR_BLUE};
    uint8_t layer;
    uint8_t count;

    layer = side == RED ? 0 : PAWN_LAYERS;
    for (count = PAWN_LAYERS; count; --count) {
        screen_sprite((uint8_t)(SLOT_PAWNS + layer), (uint8_t)(SPRITE_RED_LIGHT + layer),
                      colours[layer]);
        screen_move_sprite((uint8_t)(SLOT_PAWNS + layer), x, y, motion);
        ++layer;
    }
}
