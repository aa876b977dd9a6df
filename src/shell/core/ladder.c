#include "shell/core/ladder.h"

#include "shell/core/progress.h"

uint8_t ladder_stake;
uint8_t ladder_news;
uint8_t ladder_losses;
uint8_t ladder_losing_level;

static uint8_t found;

void ladder_forgo(uint8_t reason) {
    if (ladder_stake == LADDER_AT_STAKE) {
        ladder_stake = LADDER_AIDED;
        ladder_news = reason;
    }
}

uint8_t ladder_rung(void) {
    found = game_level_count;
    while (found && LADDER_LEVEL(found) != record.level) {
        --found;
    }
    return found;
}

void ladder_go_to(uint8_t rung) {
    record.level = LADDER_LEVEL(rung);
    progress.level = (uint8_t)(record.level - 1);
}

uint8_t ladder_best(void) {
    found = game_level_count;
    while (found && !progress.wins[(uint8_t)(LADDER_LEVEL(found) - 1)]) {
        --found;
    }
    return found;
}

const char *level_name(uint8_t level) {
    return game_level_names[(uint8_t)(level - 1)];
}
