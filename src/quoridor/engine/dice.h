/* The engine's chance: the same seed and position always throw the same. */
#ifndef QUORIDOR_ENGINE_DICE_H
#define QUORIDOR_ENGINE_DICE_H

#include <stdint.h>

extern uint16_t dice_seed;

/* Any byte, and another for each `die`. */
uint8_t throw_die(uint8_t die);

#endif
