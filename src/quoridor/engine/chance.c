#include "quoridor/engine/status.h"

/* From even upward: odds of e to 1 for each 11 points, which is how games between equal levels
 * end. That is steeper than the weights' own scale, as they learn from games with chance moves. */
static const uint8_t percent[] = {50, 52, 55, 57, 59, 61, 63, 65, 67, 69, 71, 73, 75, 77, 78, 80,
                                  81, 82, 84, 85, 86, 87, 88, 89, 90, 91, 91, 92, 93, 93, 94, 94,
                                  95, 95, 96, 96, 96, 97, 97, 97, 97, 98, 98, 98, 98, 98, 98};

uint8_t engine_chance(uint8_t score) {
    uint8_t chance = score;

    if (score < SCORE_EVEN) {
        chance = ENGINE_SCORE_FOR_OPPONENT(score);
    }
    chance -= SCORE_EVEN;
    if (chance < (uint8_t)sizeof percent) {
        chance = percent[chance];
    } else if (chance < SCORE_WON - SCORE_EVEN) {
        chance = 99;
    } else {
        chance = 100;
    }
    if (score < SCORE_EVEN) {
        return (uint8_t)(100 - chance);
    }
    return chance;
}
