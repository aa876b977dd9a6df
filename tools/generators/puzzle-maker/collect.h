/* The first step: the engine plays itself, and the prover examines the endings. */
#ifndef PUZZLE_MAKER_COLLECT_H
#define PUZZLE_MAKER_COLLECT_H

#include <stdint.h>

/* Prints "GAME POSITION" for each position of this game that, with the hands cut down to two walls
 * or fewer, has one winning move. */
void collect_from_game(uint32_t game);

/* The engine plays on from `position` to the end, or for too long. `examine` may be NULL; it sees
 * each position, and leaves it as it was. */
void play_on(uint8_t level, uint32_t game, void (*examine)(uint32_t game));

/* Prints "GAME POSITION". */
void print_find(uint32_t game);

#endif
