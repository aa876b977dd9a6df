#include "shell/play/players_menu.h"

#include <string.h>

#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "sound.h"

#define LEVEL_AT       (sizeof "lLevel " - 1)
#define LEVEL_COUNT_AT (sizeof "lLevel 1 of " - 1)

static uint8_t side;

static void build_menu(void) {
    static char level_item[] = "lLevel 1 of 1\n";

    menu_begin("Players");
    menu_add("sStart play\n");
    for (side = 0; side != GAME_SIDES; ++side) {
        menu_add_item((uint8_t)('1' + side), game_side_names[side]);
        menu_value(record.is_computer[side] ? player_kinds[true] : player_name(side));
    }
    level_item[LEVEL_AT] = (char)(record.level | '0');
    level_item[LEVEL_COUNT_AT] = (char)(game_level_count | '0');
    menu_add(level_item);
    menu_value(game_level_names[(uint8_t)(record.level - 1)]);
    menu_add("nNames\nmSound\n");
    menu_value(sound_muted ? "Off" : "On");
}

static void note_new_opposition(void) {
    if (record_ply) {
        ladder_forgo();
    }
}

static void step_level(void) {
    record.level += menu_step;
    if (record.level > game_level_count) {
        record.level = 1;
    } else if (!record.level) {
        record.level = game_level_count;
    }
    progress.level = (uint8_t)(record.level - 1);
    note_new_opposition();
}

static void ask_names(void) {
    static char prompt[sizeof "Purple's name: "];

    for (side = 0; side != GAME_SIDES; ++side) {
        if (!record.is_computer[side]) {
            strcpy(entry_text, player_own_name(side));
            if (entry_run(strcat(strcpy(prompt, game_side_names[side]), "'s name: "), INPUT_NONE) ||
                !entry_text[0]) {
                player_set_name(side, entry_text);
            }
        }
    }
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
    progress_store();
}
