#include "shell/core/players.h"

#include <string.h>

#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/ladder.h"
#include "shell/core/progress.h"
#include "shell/core/text.h"

#define SHORT_TITLE 7

const char *const player_kinds[2] = {"Person", "Computer"};

bool players_are_swapped;

static uint8_t seat;
static uint8_t last_person;

char *player_own_name(uint8_t side) {
    return record.names[side];
}

const char *player_kind_or_name(uint8_t side) {
    const char *name;
    bool is_computer;

    is_computer = record.is_computer[side];
    name = player_own_name(side);
    return is_computer || !*name ? player_kinds[is_computer] : name;
}

const char *player_name(uint8_t side) {
    if (record.is_computer[side]) {
        return level_name(record.level);
    }
    return player_kind_or_name(side);
}

const char *player_title(uint8_t side) {
    const char *name;

    name = player_own_name(side);
    return record.is_computer[side] || !*name ? game_side_names[side] : name;
}

const char *player_short_title(uint8_t side) {
    const char *name;

    name = player_title(side);
    return strlen(name) > SHORT_TITLE ? game_side_names[side] : name;
}

uint8_t player_score(uint8_t side) {
    uint8_t score;

    score = record.scores[side];
    if (record_outcome() == side && score != UINT8_MAX) {
        ++score;
    }
    return score;
}

bool players_have_score(void) {
    for (seat = 0; seat != GAME_SIDES; ++seat) {
        if (current_is_on && player_score(seat)) {
            return true;
        }
    }
    return false;
}

uint8_t players_people(void) {
    uint8_t side;
    uint8_t people;

    people = 0;
    for (side = 0; side != GAME_SIDES; ++side) {
        if (!record.is_computer[side]) {
            last_person = side;
            ++people;
        }
    }
    return people;
}

uint8_t players_near_side(void) {
#ifdef HAS_POINTER
    if (hosting_is_away(0)) {
        return 1;
    }
#endif
    return players_people() == 1 ? last_person : 0;
}

/* A tag's value cannot hold a quote or the marks after 'z'. */
void player_set_name(uint8_t side, const char *name, bool has_case) {
    static char kept[RECORD_NAME_SIZE];
    uint8_t at;
    uint8_t character;
    uint8_t case_bit;

    memset(kept, 0, sizeof kept);
    case_bit = 0;
    for (at = 0; at != sizeof kept - 1 && (character = (uint8_t)name[at]) != '\0'; ++at) {
        if ((uint8_t)((character | TEXT_CASE_BIT) - 'a') > 'z' - 'a') {
            case_bit = 0;
            if (character > 'z' || character == '"') {
                character = '\'';
            }
        } else if (!has_case) {
            character &= (uint8_t)~TEXT_CASE_BIT;
            character |= case_bit;
            case_bit = TEXT_CASE_BIT;
        }
        kept[at] = (char)character;
    }
    while (at && kept[(uint8_t)(at - 1)] == ' ') {
        --at;
        kept[at] = '\0';
    }
    if (text_is_same(kept, player_kinds[false]) || text_is_same(kept, player_kinds[true])) {
        memset(kept, 0, sizeof kept);
    }
    memcpy(player_own_name(side), kept, sizeof kept);
}

void players_reset(void) {
    memset(record.is_computer, true, sizeof record.is_computer);
    record.is_computer[0] = players_are_swapped = false;
    record.level = (uint8_t)(progress.level + 1);
#ifdef GAME_FIRST_LEVEL
    if (progress_is_blank()) {
        record.level = GAME_FIRST_LEVEL;
    }
#endif
    memset(record.scores, 0, sizeof record.scores);
    memcpy(record.names, progress.names, sizeof record.names);
}
