#include "shell/play/stake.h"

#include "shell/core/current.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/players.h"

/* By ladder_news, from LADDER_UNDONE. */
static const char *const reasons[] = {
    "a move taken back", "a loaded game",       "the coach helped",       "you hurried it",
    "players changed",   "not the usual start", "uneven start in Options"};

void stake_tell(void) {
    if (players_people() != 1) {
        ladder_news = LADDER_NO_NEWS;
    }
    if (ladder_news < LADDER_UNDONE) {
        return;
    }
    if (ladder_news <= LADDER_LOADED && current_is_paused && !message_is_empty()) {
        message_add(LADDER_IS_OFF); /* the message has just said why */
    } else {
        message_show("Off the ladder: ");
        message_add(reasons[(uint8_t)(ladder_news - LADDER_UNDONE)]);
    }
    ladder_news = LADDER_NO_NEWS;
}
