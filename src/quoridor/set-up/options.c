#include "quoridor/set-up/options.h"

#include "quoridor/game/borrow.h"
#include "quoridor/game/settings.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"
#include "quoridor/set-up/start_menu.h"
#include "quoridor/view/spot.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/game.h"
#include "sound.h"

static const char *const edge_names[ORIENTATION_COUNT] = {"The bottom", "The top", "The left",
                                                          "The right"};

/* Sets a borrowed `position` to where the next game will start. */
static void begin_editing(void) {
    const char *start;

    position_borrow();
    position_reset();
    start = game_chosen_start();
    if (*start) {
        position_from_text(start);
    }
}

static void end_editing(void) {
    uint8_t side;
    uint8_t spared;

    SETTING_FIRST_MOVER = position.mover;
    for (side = RED; side != NOBODY; ++side) {
        spared = (uint8_t)(WALLS_EACH - position.walls_left[side]);
        SETTING_WALLS_SPARED(side) = spared;
    }
    position_give_back();
}

static void turn_board(uint8_t step) {
    SETTING_OWN_EDGE = (uint8_t)(SETTING_OWN_EDGE + step) % ORIENTATION_COUNT;
    view_open();
}

void options_choose(void) {
    uint8_t choice;
    uint8_t key;

    view_open();
    for (choice = 0;; choice = menu_choice) {
        begin_editing();
        menu_begin("Options");
        menu_add("qDone\n");
        start_menu_add();
        menu_add("tYou start at\n");
        menu_value(edge_names[SETTING_OWN_EDGE % ORIENTATION_COUNT]);
        menu_add("mSound\n");
        menu_value(sound_muted ? "Off" : "On");
        menu_choice = choice;
        message_show("Walls and first move are for a new game");
        key = menu_run();
        start_menu_take(key, WALLS_EACH);
        end_editing();
        if (key == 't') {
            turn_board(menu_step);
        } else if (key == 'm') {
            sound_muted = !sound_muted;
        } else if (key == 'q' || !key) {
            break;
        }
    }
    message_clear();
    view_panel();
    progress_store();
}
