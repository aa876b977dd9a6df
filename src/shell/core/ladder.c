#include "shell/core/ladder.h"

#include "shell/core/progress.h"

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
