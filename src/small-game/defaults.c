/* The parts of shell/game.h that are the same for every small game. */
#include "shell/game.h"

static uint8_t scratch[GAME_SCRATCH_SIZE];
uint8_t *const game_scratch = scratch;

bool game_offers_draw(void) {
    return false;
}
