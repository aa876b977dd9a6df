/* Stands in for the parts of Quoridor's view that the shell's tests leave out. */
#include "quoridor/view/panel.h"
#include "quoridor/view/scene.h"
#include "screen.h"
#include "shell/core/message.h"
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
