#include "shell/play/players_menu.h"

#include <string.h>

#include "shell/core/current.h"
#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "sound.h"

#define RUNG_AT (sizeof "Rung " - 1)

static uint8_t side;

static void build_menu(void) {
    static char rung_label[] = "Rung 11/11";

    menu_begin("Players");
    menu_add("sStart play\n");
    for (side = 0; side != GAME_SIDES; ++side) {
        menu_add_item((uint8_t)('1' + side), game_side_names[side]);
        menu_value(record.is_computer[side] ? player_kinds[true] : player_name(side));
    }
    strcat(strcpy(rung_label + RUNG_AT, number_text(ladder_rung())), "/");
    strcat(rung_label, number_text(game_level_count));
    menu_add_item('l', rung_label);
    menu_value(level_name(record.level));
    menu_add("nNames\nmSound\n");
    menu_value(sound_muted ? "Off" : "On");
}

static void note_new_opposition(void) {
    if (record_ply) {
        ladder_forgo(LADDER_NEW_PLAYERS);
    }
}

static void step_level(void) {
    uint8_t rung;

    rung = (uint8_t)(ladder_rung() + menu_step);
    if (rung > game_level_count) {
        rung = 1;
    } else if (!rung) {
        rung = game_level_count;
    }
    ladder_go_to(rung);
    note_new_opposition();
}

/* A joystick has no Shift, and not everyone troubles with it. */
static bool entry_has_capital(void) {
    uint8_t at;

    for (at = 0; entry_text[at]; ++at) {
        if ((uint8_t)(entry_text[at] - 'A') <= 'Z' - 'A') {
            return true;
        }
    }
    return false;
}

static void ask_names(void) {
    static char prompt[sizeof "Purple's name: "];

    key_keeps_case = true;
    for (side = 0; side != GAME_SIDES; ++side) {
        if (!record.is_computer[side]) {
            strcpy(entry_text, player_own_name(side));
            if (entry_run(strcat(strcpy(prompt, game_side_names[side]), "'s name: "), INPUT_NONE) ||
                !entry_text[0]) {
                player_set_name(side, entry_text, entry_has_capital());
            }
        }
    }
    key_keeps_case = false;
    memcpy(progress.names, record.names, sizeof progress.names);
}

void players_choose(void) {
    uint8_t choice;
    uint8_t key;
    uint8_t near_side;

    near_side = players_near_side();
    for (choice = 0;; choice = menu_choice) {
        build_menu();
        menu_choice = choice;
        key = menu_run();
        side = (uint8_t)(key - '1');
        if (side < GAME_SIDES) {
            record.is_computer[side] ^= 1;
            note_new_opposition();
        } else if (key == 'l') {
            step_level();
        } else if (key == 'n') {
            ask_names();
        } else if (key == 'm') {
            sound_muted = !sound_muted;
        } else {
            break;
        }
    }
    if (players_near_side() == near_side) {
        view_panel();
    } else {
        view_open();
    }
#ifdef GAME_FIRST_LEVEL
    if (!current_has_loaded_players) {
        ladder_go_to(ladder_rung()); /* it stays the level once the progress is no longer blank */
    }
#endif
    progress_store();
}
