/* The program's start, and the game in progress as the page keeps, opens and shares it. */
#include <string.h>

#include "platform.h"
#include "shell/ladder.h"
#include "shell/message.h"
#include "shell/play.h"
#include "shell/progress.h"
#include "shell/save_reader.h"
#include "shell/save_writer.h"
#include "shell/shell.h"
#include "web/page.h"

/* A state is the ply, and above it these. */
#define UNSAVED_BIT 0x10000
#define STAKE_SHIFT 17

void (*session_opening)(void);

const char *session_game_name(void) {
    return game_name;
}

void session_run(void) {
    if (session_opening) {
        session_opening();
        record.level = 0; /* or the shell would resume the game */
    }
    platform_start();
    shell_run();
}

#ifdef GAME_IS_PUZZLES_ONLY

bool session_open(int32_t state) {
    (void)state;
    message_busy("Only problems are played here");
    return false;
}

uint32_t session_stamp(void) {
    return 0;
}

#else

/* In a record that names no players, the person has the move. */
bool session_open(int32_t state) {
    platform_start();
    progress_recall();
    memset(record.is_computer, true, sizeof record.is_computer);
    record.level = game_default_level;
    if (!save_read(PAGE_FILE)) {
        message_draw();
        return false;
    }
    if (state < 0 && !memchr(record.is_computer, false, sizeof record.is_computer)) {
        record.is_computer[game_mover()] = false;
    }
    play_resume();
    session_opening = play_run;
    if (state >= 0) {
        record_seek((uint16_t)state < record.length ? (uint16_t)state : record.length);
        view_update();
        play_is_unsaved = state & UNSAVED_BIT;
        ladder_stake = (uint8_t)(state >> STAKE_SHIFT);
    }
    return true;
}

int32_t session_state(void) {
    return record_ply | (play_is_unsaved ? UNSAVED_BIT : 0) | ladder_stake << STAKE_SHIFT;
}

/* FNV-1a. */
uint32_t session_stamp(void) {
    uint32_t stamp = (uint32_t)session_state();

    for (size_t at = 0; at < sizeof record; ++at) {
        stamp = (stamp ^ ((const uint8_t *)&record)[at]) * 16777619U;
    }
    return play_is_on ? stamp | 1 : 0;
}

bool session_is_unsaved(void) {
    return play_is_unsaved;
}

void session_write(bool is_whole) {
    if (is_whole) {
        record_ply = record.length;
    }
    save_write(PAGE_FILE);
}

#endif
