/* The title. */
#include "shell/shell.h"

#include "overlay.h"
#include "shell/demo.h"
#include "shell/front_door.h"
#include "shell/ladder_page.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/play.h"
#include "shell/players.h"
#include "shell/progress.h"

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

    progress_recall();
    while ((key = run_title("")) != 'q') {
        if (key) {
            game_command(key);
        }
    }
}

#else

void shell_run(void) {
    uint8_t key;

    progress_recall();
    if (record.level) {
        play_resume();
    }
    for (;;) {
        play_run();
        players_reset();
        key = run_title("nNew game\nlLoad\ndLadder\n");
        if (key == 'q') {
            return;
        }
        if (key == 'l' || key == 'd') {
            view_open();
        }
        if (key == 'd') {
            if (!message_disk_error(overlay_load(OVERLAY_SAVES))) {
                ladder_show();
            }
        } else if (key) {
            play_command(key);
        } else {
            demo_run();
        }
    }
}

#endif
