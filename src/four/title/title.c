/* The title: a game in progress on the real board. */
#include "four_art.h"
#include "quoridor/game/borrow.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/spot.h"
#include "screen.h"
#include "shell/core/menu.h"
#include "shell/game.h"
#include "small-game/page.h"

#define TEXT_LEFT   (SCREEN_PANEL_LEFT + 1)
#define MENU_TOP    3
#define CREDITS_ROW 15

void view_title(void) {
    uint8_t side;

    position_borrow();
    position_from_text("d4f6/c6f3/e3 c5 e7 g5/4 4 4 4/1");
    orientation = RED_AT_BOTTOM;
    board_open();
    board_read_walls(NO_MOVE);
    board_clear_looks();
    board_draw();
    piece_motion = MOTION_DROP;
    for (side = 0; side != PAWN_COUNT; ++side) {
        piece_pawn(side);
    }
    position_give_back();
    screen_colour = COLOUR_YELLOW | SCREEN_MULTICOLOUR;
    screen_at(SCREEN_PANEL_LEFT, 0);
    screen_picture(picture_heading, PICTURE_HEADING_WIDTH, PICTURE_HEADING_HEIGHT);
    page_text(TEXT_LEFT, CREDITS_ROW,
              "An unofficial\nQuoridor: Mirko\nMarchesi's game\npublished by\nGigamic.\n");
    menu_place(SCREEN_PANEL_LEFT, MENU_TOP);
}
