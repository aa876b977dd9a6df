/* The game in progress, as a page keeps, opens and shares it. */
#include <string.h>

#include "load/load.h"
#include "shell/core/current.h"
#include "shell/core/ladder.h"
#include "shell/core/pointing.h"
#include "shell/core/progress.h"
#include "shell/host.h"
#include "shell/save/save_writer.h"

/* A state is the ply, and above it these. */
#define UNSAVED_BIT 0x10000
#define STAKE_SHIFT 17
#define STAKE_MASK  3
#define LOADED_BIT  0x80000

const char *host_game_name(void) {
    return game_name;
}

void *host_progress(bool is_stored) {
    return is_stored ? &progress_stored : &progress;
}

uint32_t host_progress_size(void) {
    return sizeof progress;
}

bool host_has_cursor(void) {
    return pointing_has_board;
}

#ifdef GAME_IS_PUZZLES_ONLY

/* Such a game has a host_open of its own. */
uint32_t host_stamp(void) {
    return 0;
}

#else

/* In a record that names no players, the person has the move. */
const char *host_open(int32_t state) {
    const char *reason;

    memset(record.is_computer, true, sizeof record.is_computer);
    record.level = game_default_level;
    record_clear();
    reason = load_record(HOST_FILE);
    if (reason) {
        return reason;
    }
    if (state < 0 && !memchr(record.is_computer, false, sizeof record.is_computer)) {
        record.is_computer[game_mover()] = false;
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

void host_write(bool is_whole) {
    record_ply = is_whole ? record.length : standing_ply();
    save_write(HOST_FILE);
}

#endif
