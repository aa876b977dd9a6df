/* The title. */
#include "shell/shell.h"

#include <string.h>

#include "overlay.h"
#include "shell/demo.h"
#include "shell/front_door.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/play.h"
#include "shell/record.h"

bool shell_can_quit;

/* Returns the key chosen, or 0 if the title was left alone. */
static uint8_t run_title(const char *own_items) {
    uint8_t key;

    record.start[0] = '\0';
    record_clear();
    overlay_load(OVERLAY_TITLE);
    key = front_door_run(own_items);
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
        } else {
            demo_run();
        }
    }
}

#endif
