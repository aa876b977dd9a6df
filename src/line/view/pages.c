/* The title and the help page. */
#include <string.h>

#include "line/view/stones.h"
#include "line/view/variants.h"
#include "screen.h"
#include "shell/core/current.h"
#include "shell/core/menu.h"
#include "shell/core/pointing.h"
#include "shell/game.h"
#include "small-game/markers.h"
#include "small-game/page.h"
#include "small-game/small_game.h"

#define EXAMPLES_ROW 7
#define SCATTER_STEP 19 /* prime to SQUARE_LIMIT, so it reaches every square */

/* Rows that end in newlines: o and x, in capitals in a full line; a dot is an empty square. */
static void draw_stones(const char *rows, uint8_t left, uint8_t top, uint8_t size) {
    area.width = size;
    area.row = top;
    for (; *rows; ++rows) {
        for (area.column = left; *rows != '\n'; ++rows) {
            if (*rows == '.') {
                draw_stone(NOBODY);
            } else if (*rows != ' ') {
                draw_stone((*rows == 'x' || *rows == 'X') | (*rows < 'a' ? STONE_WINS : 0));
            }
            area.column += size;
        }
        area.row += size;
    }
}

void view_title(void) {
    screen_clear();
    draw_stones("o   xxx o  o xxx\n"
                "o    x  oo o x\n"
                "o    x  o oo xx\n"
                "o    x  o  o x\n"
                "ooo xxx o  o xxx\n",
                4, 0, SMALL_STONE_SIZE);
    draw_stones("Ox.\nxOo\n.xO\n", 4, 12, LARGE_STONE_SIZE);
    menu_place(20, 10);
}

/* A won game: O's line, and one mark fewer of X's scattered round it. */
static void draw_example(const Variant *variant, uint8_t left, uint8_t start, uint8_t step) {
    static uint8_t looks[SQUARE_LIMIT];
    uint8_t square, count;

    memset(looks, NOBODY, sizeof looks);
    square = start;
    for (count = variant->goal; count; --count) {
        looks[square] = NOUGHT | STONE_WINS;
        square += step;
    }
    count = (uint8_t)(variant->goal - 1);
    for (square = start; count; square = (uint8_t)((square + SCATTER_STEP) % SQUARE_LIMIT)) {
        if (looks[square] == NOBODY && ROW_OF(square) < variant->size &&
            COLUMN_OF(square) < variant->size) {
            looks[square] = CROSS;
            --count;
        }
    }
    area.width = SMALL_STONE_SIZE;
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        if (ROW_OF(square) < variant->size && COLUMN_OF(square) < variant->size) {
            area.column = (uint8_t)(left + COLUMN_OF(square) * SMALL_STONE_SIZE);
            area.row = (uint8_t)(EXAMPLES_ROW + ROW_OF(square) * SMALL_STONE_SIZE);
            draw_stone(looks[square]);
        }
    }
}

/* A row, a slant and, if there is room, a column. */
static void draw_examples(const Variant *variant) {
    uint8_t spacing, count, left, inset;

    spacing = (uint8_t)(variant->size * SMALL_STONE_SIZE + 1);
    count = spacing * 3 > SCREEN_COLUMNS ? 2 : 3;
    left = (uint8_t)((SCREEN_COLUMNS + 1 - spacing * count) / 2);
    inset = IS_FOUR_IN_A_ROW(*variant);
    draw_example(variant, left, SQUARE(1, inset), 1);
    left += spacing;
    draw_example(variant, left, SQUARE(2 * inset, variant->size - 1 - inset), ROW_STEP - 1);
    if (count == 3) {
        draw_example(variant, (uint8_t)(left + spacing), SQUARE(inset, 1), ROW_STEP);
    }
}

void view_help(void) {
    const Variant *variant;

    variant = variant_chosen();
    if (current_is_on) {
        variant = &position.variant;
    }
    page_heading(variant_name(variant));
    page_text(1, 2, "O and X take turns to mark an empty\n");
    page_text(1, 3,
              IS_FOUR_IN_A_ROW(*variant) ? "square. Four of your marks in a row,\n"
                                           "across, down or on any slant, win.\n"
                                         : "square. Fill a whole row, column or\n"
                                           "long diagonal with your mark to win.\n");
    page_text(1, 5, "A full board is a draw.\n");
    draw_examples(variant);
    if (variant->size <= FOUR_SIZE) {
        page_text(1, 20,
                  FOR_DEVICE(BY_DEVICE("Use the cursor, or type the row's\n"
                                       "letter and the column's number: B3.\n",
                                       "Click a square to mark it.\n",
                                       "Tap a square, or drag your mark to it.\nIf the green "
                                       "button lights, press it.\n")));
    }
}
