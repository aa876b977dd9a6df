/* How to play: pages of text beside examples on the real board. */
#include <string.h>

#include "quoridor/game/borrow.h"
#include "quoridor/help/help_pages.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/pieces.h"
#include "shell/core/current.h"
#include "shell/core/frame.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"

static HelpPage page;

static void draw_example(void) {
    uint8_t side;
    Verdict verdict;

    position_from_text(page.example);
    for (side = 0; side != PAWN_COUNT; ++side) {
        piece_pawn(side);
    }
    board_read_walls(NO_MOVE);
    board_clear_looks();
    if (page.show == SHOW_STEPS) {
        board_mark_legal();
    } else if (page.show == SHOW_ROUTES) {
        board_mark_routes(NO_MOVE);
    }
    verdict = MOVE_LEGAL;
    if (!page.cursor[0]) {
        piece_hide(SLOT_CURSOR);
    } else {
        cursor = move_from_text(page.cursor);
        verdict = judge_move(cursor);
        cursor_draw(verdict ? NOBODY : position.mover);
    }
    board_tint(verdict);
    board_draw();
}

static void draw_text(void) {
    const char *line;

    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    frame_open(FOR_DEVICE(page.text));
    for (line = strchr(FOR_DEVICE(page.text), '\n'); line; line = strchr(line, '\n')) {
        ++line;
        frame_line(line);
    }
    frame_line("");
    frame_close(SCREEN_PANEL_ROWS);
    POINT_AT_PROSE(0);
}

Next help_run(uint8_t command) {
    uint8_t number;
    uint8_t key;

    (void)command;
    position_borrow();
    board_open();
    piece_motion = MOTION_NONE;
    for (number = 0; number < help_page_count;) {
        memcpy(&page, &help_pages[number], sizeof page);
        draw_example();
        draw_text();
        message_show("How to play: page ");
        message_add_number((uint16_t)(number + 1));
        message_add(" of ");
        message_add_number(help_page_count);
        message_keys(ON_RETURN("next") ON_LEFT("back") ON_MENU("leave") OR_CLICK);
        key = key_wait();
        piece_motion = MOTION_SLIDE;
        if (key == INPUT_LEFT || key == INPUT_UP) {
            --number; /* from the first page, this leaves */
        } else if (key == INPUT_ESCAPE || key == 'm' || key == 'q') {
            break;
        } else {
            ++number;
        }
    }
    message_clear();
    position_give_back();
    if (current_is_on) {
        view_open();
    }
    return NEXT_HOME;
}
