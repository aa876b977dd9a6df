#include "shell/players.h"

#include <string.h>

#include "shell/menu.h"
#include "shell/record.h"
#include "sound.h"

#define LEVEL_AT       (sizeof "lLevel " - 1)
#define LEVEL_COUNT_AT (sizeof "lLevel 1 of " - 1)

const char *const player_kinds[2] = {"Person", "Computer"};

uint8_t players_people(void) {
    uint8_t side;
    uint8_t people;

    people = 0;
    for (side = 0; side != GAME_SIDES; ++side) {
        if (!record.is_computer[side]) {
            ++people;
        }
    }
    return people;
}

void players_rotate(void) {
    bool first;

    first = record.is_computer[0];
    memmove(record.is_computer, record.is_computer + 1, GAME_SIDES - 1);
    record.is_computer[GAME_SIDES - 1] = first;
}

void players_choose(void) {
    static char level_item[] = "lLevel 1 of 1\n";
    uint8_t choice;
    uint8_t side;
    uint8_t key;

    level_item[LEVEL_COUNT_AT] = (char)(game_level_count | '0');
    for (choice = 0;; choice = menu_choice) {
        menu_begin("Players");
        menu_add("sStart play\n");
        for (side = 0; side != GAME_SIDES; ++side) {
            menu_add_item((uint8_t)('1' + side), game_side_names[side]);
            menu_value(player_kinds[record.is_computer[side]]);
        }
        level_item[LEVEL_AT] = (char)(record.level | '0');
        menu_add(level_item);
        menu_value(game_level_names[(uint8_t)(record.level - 1)]);
        menu_add("mSound\n");
        menu_value(sound_muted ? "Off" : "On");
        menu_choice = choice;
        key = menu_run();
        side = (uint8_t)(key - '1');
        if (side < GAME_SIDES) {
            record.is_computer[side] ^= 1;
        } else if (key == 'l') {
            if (record.level == game_level_count) {
                record.level = 0;
            }
            ++record.level;
        } else if (key == 'm') {
            sound_muted = !sound_muted;
        } else {
            view_panel();
            return;
        }
    }
}
