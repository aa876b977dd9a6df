#include "shell/ladder.h"

#include "overlay.h"
#include "shell/keys.h"
#include "shell/ladder_page.h"
#include "shell/message.h"
#include "shell/players.h"
#include "shell/progress.h"

/* The drive stills sound and sprites, so it waits until the game's end has been seen and heard. */
#define ENDING_FRAMES 100

uint8_t ladder_stake;

void ladder_forgo(void) {
    if (ladder_stake) {
        ladder_stake = LADDER_AIDED;
    }
}

uint8_t ladder_best(void) {
    uint8_t level;

    level = game_level_count;
    while (level && !progress.wins[(uint8_t)(level - 1)]) {
        --level;
    }
    return level;
}

bool ladder_has_person_won(void) {
    uint8_t outcome;

    outcome = record_outcome();
    return players_people() == 1 && players_near_side() == outcome;
}

void ladder_settle(void) {
    uint8_t *tally;
    uint8_t best;

    tally = progress.losses;
    if (ladder_has_person_won()) {
        tally = progress.wins;
        if (ladder_stake == LADDER_AIDED) {
            message_add(" Aided, so not on the ladder");
        }
    }
    if (ladder_stake != LADDER_AT_STAKE || players_people() != 1 ||
        record_outcome() == OUTCOME_DRAW) {
        return;
    }
    ladder_stake = LADDER_NOT_AT_STAKE;
    best = ladder_best();
    tally += (uint8_t)(record.level - 1);
    if (*tally != UINT8_MAX) {
        ++*tally;
    }
    key_pending = key_wait_for(ENDING_FRAMES);
    if (ladder_best() != best && !overlay_load(OVERLAY_SAVES)) {
        ladder_celebrate();
    }
    progress_store();
}
