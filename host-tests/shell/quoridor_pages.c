/* Stands in for the parts of Quoridor's view that the shell's tests leave out. */
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/scene.h"
#include "quoridor/view/spot.h"
#include "screen.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/ladder/page.h"
#include "shell/study/coach.h"

Next help_run(uint8_t command) {
    (void)command;
    message_show("(help)");
    return NEXT_HOME;
}

Next set_up_run(uint8_t command) {
    message_show(command == 'o' ? "(options)" : "(set-up)");
    return NEXT_HOME;
}

void coach_begin(void) {
}

void coach_end(void) {
}

void coach_offer(void) {
}

void coach_work(void) {
}

void coach_remark(void) {
}

void coach_obey(uint8_t key) {
    (void)key;
}

void view_title_close(void) {
}

void scene_toggle_routes(void) {
    message_show("(routes)");
}

/* Only the heading. */
void panel_draw_text(const char *text) {
    screen_at(SCREEN_PANEL_LEFT, 0);
    text_draw_line(text, SCREEN_COLUMNS - SCREEN_PANEL_LEFT);
}

void page_open(void) {
    view_open();
}

void page_close(void) {
    view_panel();
}

void page_draw(uint8_t climber, uint8_t chosen) {
    screen_at(SCREEN_PANEL_LEFT, 0);
    screen_text("On rung ");
    screen_number(climber);
    screen_pad(SCREEN_COLUMNS);
    screen_at(SCREEN_PANEL_LEFT, 1);
    if (chosen) {
        screen_text(level_name(LADDER_LEVEL(chosen)));
    }
    screen_pad(SCREEN_COLUMNS);
}

/* The guide's marks are tested with the view. */
Move board_sole_step;
Move cursor;
uint8_t piece_motion;

void spot_find(Move move) {
    (void)move;
}

void piece_marker(uint8_t slot, uint8_t shape, uint8_t colour) {
    (void)slot;
    (void)shape;
    (void)colour;
}
