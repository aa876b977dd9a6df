#include "quoridor/engine/status.h"

#define POINTS_A_CELL 2

/* From even upward. `make weights` prints what this would be for its matches. */
static const uint8_t percent[] = {50, 53, 56, 59, 62, 65, 68, 71, 73, 75, 78, 80, 82, 84, 85, 87,
                                  88, 89, 90, 91, 92, 93, 94, 95, 95, 96, 96, 97, 97, 97, 98, 98};

uint8_t engine_chance(uint8_t score) {
    uint8_t chance = score;

    if (chance < SCORE_EVEN) {
        chance = ENGINE_SCORE_FOR_OPPONENT(chance);
    }
    if (chance >= SCORE_WON || chance == 0) {
        chance = 100;
    } else if (chance >= SCORE_EVEN + POINTS_A_CELL * sizeof percent) {
        chance = 99;
    } else {
        chance -= SCORE_EVEN;
        chance /= POINTS_A_CELL;
        chance = percent[chance];
    }
    if (score < SCORE_EVEN) {
        return (uint8_t)(100 - chance);
    }
    return chance;
}
