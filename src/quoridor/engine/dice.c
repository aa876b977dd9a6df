#include "quoridor/engine/dice.h"

#include "quoridor/rules/zobrist.h"

uint16_t dice_seed;

uint8_t throw_die(uint8_t die) {
    die ^= position.hash[0];
    die += (uint8_t)dice_seed;
    die = zobrist_noise[die];
    die ^= position.hash[1];
    die += (uint8_t)(dice_seed >> 8);
    return zobrist_noise[die];
}
