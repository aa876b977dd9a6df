/* The game in progress, as a page keeps, opens and shares it. */
#include <string.h>

#include "files.h"
#include "load/load.h"
#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "shell/host.h"
#include "shell/host/json.h"
#include "shell/save/save_writer.h"

/* A state is the ply, and above it these. */
#define UNSAVED_BIT 0x10000
#define STAKE_SHIFT 17
#define STAKE_MASK  3
#define LOADED_BIT  0x80000

const char *host_game_name(void) {
    return game_name;
}

#ifdef GAME_IS_PUZZLES_ONLY

/* Such a game has a host_open of its own. */
uint32_t host_stamp(void) {
    return 0;
}

#else

#define EVERY_SIDE GAME_SIDES

static uint32_t game_number;
static uint8_t own_side = EVERY_SIDE;

void hosting_begin_game(void) {
    ++game_number;
    own_side = EVERY_SIDE;
}

bool hosting_is_away(uint8_t side) {
    return own_side != EVERY_SIDE && side != own_side && current_is_on &&
           players_people() == GAME_SIDES;
}

uint32_t host_game_number(void) {
    return game_number;
}

uint8_t host_side_count(void) {
    return GAME_SIDES;
}

const char *host_chosen_start(void) {
    return game_chosen_start();
}

static bool is_host_file_empty(void) {
    bool is_empty;

    file_open(HOST_FILE);
    is_empty = file_read() == FILE_END;
    file_close();
    return is_empty;
}

/* In a record that names no players, the person is the winner, or else has the move. */
const char *host_open(int32_t state) {
    const char *reason;

    memset(record.is_computer, true, sizeof record.is_computer);
    record.level = game_default_level;
    record_clear();
    reason = is_host_file_empty() ? NULL : load_record(HOST_FILE);
    if (reason) {
        return reason;
    }
    if (state < 0 && !memchr(record.is_computer, false, sizeof record.is_computer)) {
        record.is_computer[record_outcome() < GAME_SIDES ? record_outcome() : game_mover()] = false;
    }
    current_resume();
    if (state >= 0) {
        ladder_stake = state >> STAKE_SHIFT & STAKE_MASK;
        ladder_news = LADDER_NO_NEWS;
        current_has_loaded_players = state & LOADED_BIT;
        /* No move of a game that counts has been taken back. */
        if (ladder_stake != LADDER_AT_STAKE && (uint16_t)state < record.length) {
            record_seek((uint16_t)state);
            view_update();
        }
        current_is_unsaved = state & UNSAVED_BIT;
    }
    return NULL;
}

void host_seat_person(uint8_t side, const char *name) {
    record.is_computer[side] = false;
    player_set_name(side, name, true);
}

void host_take_side(uint8_t side) {
    own_side = side;
    message_clear();
    if (record_ply) {
        message_add(player_title((game_mover() + GAME_SIDES - 1U) % GAME_SIDES));
        message_add(" played ");
        message_add_move(record.moves[record_ply - 1]);
        message_add(". ");
    }
    message_add(game_mover() == side ? "Your move" : "Their move");
}

/* A replay may be showing any move. */
static uint16_t standing_ply(void) {
    return current_is_in_replay ? current_home_ply : record_ply;
}

int32_t host_state(void) {
    return standing_ply() | (current_is_unsaved ? UNSAVED_BIT : 0) | ladder_stake << STAKE_SHIFT |
           (current_has_loaded_players ? LOADED_BIT : 0);
}

/* FNV-1a. */
uint32_t host_stamp(void) {
    uint32_t stamp = (uint32_t)host_state();

    for (size_t at = 0; at < sizeof record; ++at) {
        stamp = (stamp ^ ((const uint8_t *)&record)[at]) * 16777619U;
    }
    return current_is_on ? stamp | 1 : 0;
}

bool host_is_unsaved(void) {
    return current_is_unsaved;
}

void host_mark_kept(void) {
    current_is_unsaved = false;
}

const char *host_summary(void) {
    record_ply = standing_ply();
    record_restore();
    json_begin();
    json_open("players", '[');
    for (uint8_t side = 0; side != GAME_SIDES; ++side) {
        json_open(NULL, '{');
        json_text("name", record.is_computer[side] ? player_name(side) : player_title(side));
        json_truth("isComputer", record.is_computer[side]);
        json_close('}');
    }
    json_close(']');
    json_number("mover", game_mover());
    json_number("plies", record_ply);
    json_truth("isOver", record_outcome() != OUTCOME_NONE);
    json_truth("isBlank", !record.length && record.verdict == OUTCOME_NONE && !current_is_unsaved);
    return json_end();
}

void host_write(bool is_whole) {
    record_ply = is_whole ? record.length : standing_ply();
    save_write(HOST_FILE);
}

#endif
