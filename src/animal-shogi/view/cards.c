#include "animal-shogi/view/cards.h"

#include "animal-shogi/board.h"
#include "animal-shogi/view/table.h"
#include "animal_shogi_art.h"
#include "screen.h"
#include "small-game/markers.h"

/* The step whose dot may lie in each cell of a card, as an offset on the board. */
#define NORTH RANK_STEP
#define SOUTH ((uint8_t)-RANK_STEP)
#define EAST  1
#define WEST  ((uint8_t)-1)
#define NW    (NORTH - 1)
#define NE    (NORTH + 1)
#define SW    (SOUTH - 1)
#define SE    (SOUTH + 1)

/* clang-format off */
static const uint8_t cell_steps[CARD_WIDTH * CARD_HEIGHT] = {
    NW,   NW, NORTH, NORTH, NE, NE,
    NW,   0,  0,     0,     0,  NE,
    WEST, 0,  0,     0,     0,  EAST,
    SW,   0,  0,     0,     0,  SE,
    SW,   SW, SOUTH, SOUTH, SE, SE};
/* clang-format on */

const uint8_t side_colours[2] = {COLOUR_RED, COLOUR_BLUE};

static const uint8_t *const animals[KIND_LIMIT] = {
    0, picture_chick, picture_giraffe, picture_elephant, picture_lion, picture_hen};
static const uint8_t *const plain_cards[2] = {picture_red_card, picture_blue_card};
static const uint8_t *const dotted_cards[2] = {picture_red_dots, picture_blue_dots};

void draw_animal(uint8_t kind, uint8_t colour) {
    screen_colour = colour | SCREEN_MULTICOLOUR;
    screen_at(area.column, area.row);
    screen_picture(animals[kind], ANIMAL_WIDTH, ANIMAL_HEIGHT);
}

/* Each cell is put once, so that a card never flickers. */
void draw_card(uint8_t piece, uint8_t rim_colour) {
    const uint8_t *plain, *dotted, *animal;
    uint8_t side, cell, row, column, step, colour;

    side = SIDE_OF(piece);
    plain = plain_cards[side];
    dotted = dotted_cards[side];
    animal = animals[KIND_OF(piece)];
    colour = side_colours[side] | SCREEN_MULTICOLOUR;
    rim_colour |= SCREEN_MULTICOLOUR;
#ifdef HAS_POINTER
    if (table_is_turned()) {
        piece ^= BORDER;
        plain = plain_cards[SIDE_OF(piece)];
        dotted = dotted_cards[SIDE_OF(piece)];
    }
#endif
    cell = 0;
    for (row = area.row; cell != sizeof cell_steps; ++row) {
        screen_at(area.column, row);
        for (column = 0; column != CARD_WIDTH; ++column) {
            step = cell_steps[cell];
            if (step) {
                screen_colour = rim_colour;
                screen_put(can_step(piece, step) ? dotted[cell] : plain[cell]);
            } else {
                screen_colour = colour;
                screen_put(*animal);
                ++animal;
            }
            ++cell;
        }
    }
}
