/* The title. */
#include "shell/shell.h"

#include <string.h>

#include "files.h"
#include "overlay.h"
#include "shell/demo.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/play.h"
#include "shell/record.h"

#define TITLE_FRAMES 1250

bool shell_can_quit;

/* Returns the key chosen, or 0 if the title was left alone. */
static uint8_t run_title(const char *own_items) {
    uint8_t key;

    record.start[0] = '\0';
    record_clear();
    menu_begin(game_name);
    menu_add(own_items);
    menu_add(game_title_items);
    if (shell_can_quit) {
        menu_add("qQuit\n");
    }
    menu_patience = TITLE_FRAMES;
    view_title();
    key = menu_run();
    message_clear();
    return key;
}

#ifdef GAME_IS_PUZZLES_ONLY

void shell_run(void) {
    uint8_t key;

    while ((key = run_title("")) != 'q') {
        if (key) {
            game_command(key);
        }
    }
}

#else

void shell_run(void) {
    uint8_t key;

    if (record.level) {
        play_resume();
    }
    for (;;) {
        play_run();
        memset(record.is_computer, true, sizeof record.is_computer);
        record.is_computer[0] = false;
        record.level = game_default_level;
        key = run_title("nNew game\nlLoad\n");
        if (key == 'q') {
            return;
        }
        if (key == 'l') {
            view_open();
        }
        if (key) {
            play_command(key);
        } else if (overlay_load(DEMO_OVERLAY) == FILE_OK) {
            demo_run();
        }
    }
}

#endif
