/* Stands in for the pages of Quoridor's view, which the shell's tests leave out. */
#include "overlay.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/view.h"
#include "screen.h"
#include "shell/game.h"
#include "shell/message.h"
#include "shell/text.h"

bool view_load_overlay(uint8_t number) {
    return !message_disk_error(overlay_load(number));
}

void view_help(void) {
    message_show("(help)");
}

void view_options(void) {
    message_show("(options)");
}

void view_set_up(void) {
    message_show("(set-up)");
}

void view_toggle_routes(void) {
    message_show("(routes)");
}

/* Only the heading. */
void panel_draw_text(const char *text) {
    screen_at(SCREEN_PANEL_LEFT, 0);
    text_draw_line(text, SCREEN_COLUMNS - SCREEN_PANEL_LEFT);
}

const char *game_chosen_start(void) {
    return "";
}
