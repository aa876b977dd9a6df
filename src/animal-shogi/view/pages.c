/* The title and the help page. */
#include "animal-shogi/board.h"
#include "animal-shogi/view/cards.h"
#include "animal_shogi_art.h"
#include "screen.h"
#include "shell/core/menu.h"
#include "shell/core/pointing.h"
#include "shell/game.h"
#include "small-game/markers.h"
#include "small-game/page.h"
#include "small-game/small_game.h"

#define LOGO_LEFT   ((SCREEN_COLUMNS - PICTURE_LOGO_WIDTH) / 2)
#define CREDITS_ROW 19
#define NAMES_ROW   6

const char game_title_items[] = GAME_GUIDE_ITEM HELP_ITEM;
const char game_play_items[] = HELP_ITEM;

Next game_command(uint8_t key) {
    return key == 'f' ? NEXT(MODE_GUIDE, 0) : NEXT(MODE_HELP, 0);
}

static void draw_cards(const uint8_t *pieces, uint8_t column, uint8_t row, uint8_t spacing) {
    area.row = row;
    for (area.column = column; *pieces; area.column += spacing) {
        draw_card(*pieces, side_colours[SIDE_OF(*pieces)]);
        ++pieces;
    }
}

void view_title(void) {
    static const uint8_t stripes[PICTURE_LOGO_HEIGHT] = {COLOUR_WHITE, COLOUR_YELLOW, COLOUR_YELLOW,
                                                         COLOUR_GREEN};
    static const uint8_t blues[] = {BLUE_FLAG | GIRAFFE, BLUE_FLAG | LION, BLUE_FLAG | HEN, 0};
    static const uint8_t reds[] = {RED_FLAG | ELEPHANT, RED_FLAG | CHICK, RED_FLAG | LION, 0};
    uint8_t row;

    screen_clear();
    for (row = 0; row != PICTURE_LOGO_HEIGHT; ++row) {
        screen_colour = stripes[row] | SCREEN_MULTICOLOUR;
        screen_at(LOGO_LEFT, row);
        screen_picture(picture_logo + row * PICTURE_LOGO_WIDTH, PICTURE_LOGO_WIDTH, 1);
    }
    page_text(LOGO_LEFT, 5, "Catch the lion or cross the board\n");
    draw_cards(blues, LOGO_LEFT, 8, CARD_WIDTH);
    draw_cards(reds, LOGO_LEFT, 8 + CARD_HEIGHT, CARD_WIDTH);
    page_text(LOGO_LEFT, CREDITS_ROW,
              "Dobutsu shogi is Madoka Kitao's\ngame. This version is unofficial.\n");
    menu_place(22, 7);
}

void view_help(void) {
    static const uint8_t pieces[] = {RED_FLAG | LION,  RED_FLAG | GIRAFFE, RED_FLAG | ELEPHANT,
                                     RED_FLAG | CHICK, RED_FLAG | HEN,     0};

    page_heading("How to play");
    draw_cards(pieces, 1, 1, CARD_WIDTH + 2);
    page_text(2, NAMES_ROW, "Lion\n");
    page_text(8, NAMES_ROW, "Giraffe\n");
    page_text(16, NAMES_ROW, "Elephant\n");
    page_text(26, NAMES_ROW, "Chick\n");
    page_text(35, NAMES_ROW, "Hen\n");
    page_text(
        1, NAMES_ROW + 2,
        FOR_DEVICE("A piece steps once, towards any dot.\n"
                   "A chick that steps onto the far rank\n"
                   "becomes a hen.\n"
                   "\n"
                   "What you capture joins your hand.\n"
                   "In place of a step, you may drop one\n"
                   "of those on any empty square.\n"
                   "\n"
                   "Capture the lion to win, or bring\n"
                   "yours to the far rank and survive.\n"
                   "The third repetition is a draw.\n"
                   "\n" BY_DEVICE(
                       "Use the cursor, or type a move: b2b3.\nDrops are C*b2, G*b2 and E*b2.\n",
                       "Click a piece and then a green square,\nor drag it there.\n",
                       "Tap a piece and then a green square,\nor drag it there.\n")));
}
