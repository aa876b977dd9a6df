#include "quoridor/view/options.h"

#include <string.h>

#include "quoridor/notation/position_text.h"
#include "quoridor/rules/borrow.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/chosen_start.h"
#include "quoridor/view/scene.h"
#include "quoridor/view/spot.h"
#include "quoridor/view/start_menu.h"
#include "quoridor_art.h"
#include "screen.h"
#include "shell/game.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "sideways_art.h"
#include "sound.h"

#define TILE_BYTES  8
#define LABEL_TILES (SPARE_LABELS_COUNT / 2)

static const char *const orientation_names[ORIENTATION_COUNT] = {"The bottom", "The top",
                                                                 "The left"};

/* Puts the game aside, and sets `position` to where the next one will start. */
static void begin_editing(void) {
    position_borrow();
    position_reset();
    if (chosen_start[0]) {
        position_from_text(chosen_start);
    }
}

static void end_editing(void) {
    chosen_start[0] = '\0';
    if (position.mover != RED || position.walls_left[RED] != WALLS_EACH ||
        position.walls_left[BLUE] != WALLS_EACH) {
        position_to_text(chosen_start);
    }
    position_give_back();
}

/* The coordinates change places when the board lies on its side, and there are tiles for one way.
 */
static void turn_board(void) {
    static uint8_t tiles[LABEL_TILES * TILE_BYTES];

    ++orientation;
    if (orientation == ORIENTATION_COUNT) {
        orientation = RED_AT_BOTTOM;
    }
    memcpy(tiles, orientation == RED_AT_LEFT ? spare_labels + sizeof tiles : spare_labels,
           sizeof tiles);
    screen_swap_tiles(tiles, TILE_LABELS_ACROSS, LABEL_TILES);
    scene_open();
}

void options_run(void) {
    uint8_t choice;
    uint8_t key;

    scene_open();
    for (choice = 0;; choice = menu_choice) {
        begin_editing();
        menu_begin("Options");
        menu_add("qDone\n");
        start_menu_add();
        menu_add("tRed starts at\n");
        menu_value(orientation_names[orientation]);
        menu_add("mSound\n");
        menu_value(sound_muted ? "Off" : "On");
        menu_choice = choice;
        message_show("Walls and first move are for a new game");
        key = menu_run();
        start_menu_take(key, WALLS_EACH);
        end_editing();
        if (key == 't') {
            turn_board();
        } else if (key == 'm') {
            sound_muted = !sound_muted;
        } else if (key == 'q' || !key) {
            break;
        }
    }
    message_clear();
    view_panel();
}
