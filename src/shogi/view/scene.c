/* The title, the play screen and its panel. */
#include "shogi/view/scene.h"

#include "clock.h"
#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/move_list.h"
#include "shell/core/record.h"
#include "shell/game.h"
#include "shogi/rules/move.h"
#include "shogi/rules/set_up.h"
#include "shogi/view/table.h"
#include "shogi_art.h"
#include "sound.h"

#define TITLE_KANJI    3
#define TITLE_LEFT     102 /* in a sprite's units */
#define TITLE_PITCH    18
#define TITLE_TOP      16
#define TITLE_MENU_ROW 7
#define LIST_ROW       (SCENE_TEXT_ROW + 2)
#define REPLY_FRAMES   25

uint8_t scene_plies;

void view_title(void) {
    uint8_t kanji;

    scene_plies = 0;
    table_recall_style();
    table_open();
    for (kanji = 0; kanji != TITLE_KANJI; ++kanji) {
        screen_sprite((uint8_t)(SLOT_TITLE + kanji), (uint8_t)(SPRITE_TSUME + kanji),
                      COLOUR_YELLOW);
        screen_move_sprite((uint8_t)(SLOT_TITLE + kanji),
                           (uint8_t)(TITLE_LEFT + kanji * TITLE_PITCH), TITLE_TOP, MOTION_NONE);
    }
    menu_place(SCREEN_PANEL_LEFT, TITLE_MENU_ROW);
}

void scene_draw_gote_hand(void) {
    uint8_t line, place, piece, count, column;

    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    frame_open("Gote holds");
    for (line = 0; line <= SQUARE_CELLS; ++line) {
        frame_begin_line(false);
        column = SCREEN_PANEL_LEFT + 1;
        for (place = 0; place != GOLD; ++place) {
            piece = GOTE | hand_order[place];
            count = position.in_hand[piece];
            if (!count) {
                continue;
            }
            column += SQUARE_CELLS;
            if (line != SQUARE_CELLS) {
                table_put_piece(piece, line);
            } else {
                screen_number(count);
                screen_pad(column);
            }
        }
        frame_end_line();
    }
    frame_close(SCENE_TEXT_ROW);
}

void view_panel(void) {
    scene_draw_gote_hand();
    screen_colour = COLOUR_HEADING;
    screen_at(SCREEN_PANEL_LEFT, SCENE_TEXT_ROW);
    if (scene_plies) {
        screen_text(" Mate in ");
        screen_number(scene_plies);
    }
    screen_pad(SCREEN_COLUMNS);
    screen_at(SCREEN_PANEL_LEFT, SCENE_TEXT_ROW + 1);
    screen_pad(SCREEN_COLUMNS);
    move_list_draw(LIST_ROW, SCREEN_PANEL_ROWS - LIST_ROW);
}

void view_update(void) {
    screen_sprite(SLOT_LAST_MOVE, SPRITE_NONE, 0);
    if (record_ply) {
        screen_sprite(SLOT_LAST_MOVE, SPRITE_CORNERS, COLOUR_LIGHT_BLUE);
        table_move_sprite(SLOT_LAST_MOVE, MOVE_TO(record.moves[record_ply - 1]), MOTION_SLIDE);
    }
    table_draw();
    view_panel();
}

void view_open(void) {
    table_recall_style();
    table_open();
    view_update();
}

void view_move(GameMove move) {
    uint8_t from, frames;

    /* An answer from the book would come too soon to be seen as one. */
    if (position.mover == GOTE) {
        for (frames = REPLY_FRAMES; frames; --frames) {
            clock_wait_frame();
        }
    } else {
        message_draw();
    }
    from = MOVE_FROM(move);
    if (IS_HAND(from)) {
        from = MOVE_TO(move);
        sound_play(SOUND_WALL);
    } else {
        sound_play(position.cells[MOVE_TO(move)] ? SOUND_JUMP : SOUND_STEP);
    }
    table_move_sprite(SLOT_LAST_MOVE, from, MOTION_NONE);
}

void view_finish(uint8_t outcome) {
    (void)outcome;
    screen_sprite(SLOT_LAST_MOVE, SPRITE_CURSOR, COLOUR_LIGHT_RED);
    table_move_sprite(SLOT_LAST_MOVE, position.own_king, MOTION_DROP);
    sound_play(SOUND_WIN);
}
