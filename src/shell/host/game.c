/* The game in progress, as a page keeps, opens and shares it. */
#include <string.h>

#include "shell/core/current.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/progress.h"
#include "shell/files/save_reader.h"
#include "shell/files/save_writer.h"
#include "shell/host.h"

/* A state is the ply, and above it these. */
#define UNSAVED_BIT 0x10000
#define STAKE_SHIFT 17

const char *host_game_name(void) {
    return game_name;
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
bool host_open(int32_t state) {
    progress_recall();
    memset(record.is_computer, true, sizeof record.is_computer);
    record.level = game_default_level;
    if (!save_read(HOST_FILE)) {
        message_draw();
        return false;
    }
    if (state < 0 && !memchr(record.is_computer, false, sizeof record.is_computer)) {
        record.is_computer[game_mover()] = false;
    }
    current_resume();
    if (state >= 0) {
        record_seek((uint16_t)state < record.length ? (uint16_t)state : record.length);
        view_update();
        current_is_unsaved = state & UNSAVED_BIT;
        ladder_stake = (uint8_t)(state >> STAKE_SHIFT);
    }
    return true;
}

int32_t host_state(void) {
    return record_ply | (current_is_unsaved ? UNSAVED_BIT : 0) | ladder_stake << STAKE_SHIFT;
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
    if (is_whole) {
        record_ply = record.length;
    }
    save_write(HOST_FILE);
}

#endif
