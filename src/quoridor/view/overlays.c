/* Fetches the parts of the view that are not always in memory, and runs them. */
#include <stdbool.h>

#include "platform.h"
#include "quoridor/view/help.h"
#include "quoridor/view/options.h"
#include "quoridor/view/scene.h"
#include "quoridor/view/set_up.h"
#include "quoridor/view/title.h"
#include "quoridor/view/view.h"
#include "shell/game.h"
#include "shell/message.h"
#include "shell/play.h"

static bool is_title_open;

static void title_close(void) {
    if (is_title_open) {
        is_title_open = false;
        title_leave();
    }
}

void view_open(void) {
    title_close();
    scene_open();
}

bool view_load_overlay(uint8_t number) {
    title_close();
    message_busy("Loading...");
    return !message_disk_error(overlay_load(number));
}

/* The title's overlay is kept in memory, so fetching it cannot fail. */
void view_title(void) {
    title_close();
    overlay_load(OVERLAY_TITLE);
    is_title_open = true;
    title_enter();
}

static void reopen_game(void) {
    if (play_is_on) {
        view_open();
    }
}

void view_help(void) {
    if (view_load_overlay(OVERLAY_HELP)) {
        help_run();
        reopen_game();
    }
}

void view_options(void) {
    if (view_load_overlay(OVERLAY_OPTIONS)) {
        options_run();
    }
}

void view_set_up(void) {
    if (view_load_overlay(OVERLAY_OPTIONS)) {
        set_up_run();
        reopen_game();
    }
}
