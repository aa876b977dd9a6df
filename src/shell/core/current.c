#include "shell/core/current.h"

#include <string.h>

#include "clock.h"
#include "shell/core/hosting.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"

bool current_is_on;
bool current_is_unsaved;
bool current_is_paused;
bool current_is_announced;
bool current_is_in_replay;
bool current_has_loaded_players;
uint16_t current_home_ply;
char current_name[FILE_NAME_MAX + 1];

static void open_game(void) {
    HOST_BEGIN_GAME();
    current_is_on = true;
    current_is_unsaved = current_is_announced = false;
    thinking_seed = clock_seed();
    view_open();
}

bool current_may_discard(void) {
    return !current_is_on || !current_is_unsaved || record_outcome() != OUTCOME_NONE ||
           menu_confirm("Discard this game? It is not saved");
}

void current_restart(void) {
    current_is_paused = false;
    current_name[0] = '\0';
    message_clear();
    record_clear();
    ladder_stake = LADDER_AT_STAKE;
    ladder_news = LADDER_NO_NEWS;
#ifndef GAME_STARTS_ARE_EVEN
    if (record.start[0]) {
        ladder_stake = LADDER_NOT_AT_STAKE;
        ladder_news = LADDER_SET_UP;
    }
#endif
    open_game();
}

void current_begin(const char *start) {
    if (current_has_loaded_players || !current_is_on) {
        players_reset();
    }
    current_has_loaded_players = false;
    memset(record.scores, 0, sizeof record.scores);
    strcpy(record.start, start);
    current_restart();
    current_is_unsaved = true;
}

void current_resume(void) {
    record_ply = record.length;
    record_restore();
    current_is_paused = current_has_loaded_players = true;
    ladder_stake = LADDER_NOT_AT_STAKE;
    ladder_news = LADDER_LOADED;
    open_game();
}
