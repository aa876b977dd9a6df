#include "shell/front_door.h"

#include "program.h"
#include "program_list.h"
#include "shell/game.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/shell.h"
#include "shell/version.h"

#define TITLE_FRAMES   1250
#define MORE_GAMES_KEY 'g'

static const char *const other_programs[] = {OTHER_PROGRAMS};

static uint8_t run_on_title(void) {
    view_title();
    return menu_run();
}

static void offer_other_programs(void) {
    menu_begin("More games");
    menu_add(OTHER_PROGRAM_ITEMS);
    if (run_on_title()) {
        message_busy("Loading...");
        message_disk_error(program_start(other_programs[menu_choice]));
    }
}

uint8_t front_door_run(const char *own_items) {
    uint8_t key;

    for (;;) {
        if (message_is_empty()) {
            message_show("Corridor " CORRIDOR_VERSION ".  ");
            message_add(program_controls);
        }
        menu_begin(game_name);
        menu_add(own_items);
        menu_add(game_title_items);
        menu_add("gMore games\n");
        if (shell_can_quit) {
            menu_add("qQuit\n");
        }
        menu_patience = TITLE_FRAMES;
        key = run_on_title();
        if (key != MORE_GAMES_KEY) {
            return key;
        }
        message_clear();
        offer_other_programs();
    }
}
