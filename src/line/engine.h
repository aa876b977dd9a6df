/* Line's computer opponent. */
#ifndef LINE_ENGINE_H
#define LINE_ENGINE_H

#include <stdbool.h>
#include <stdint.h>

#define LEVEL_COUNT 2

/* A square for the mover; the game must not be over. Both levels take a win, block one, make or
 * prevent a double threat, and otherwise play for the most open lines. Level 1 counts only its own
 * lines; level 2 also spoils the other side's, and in four in a row it searches. The seed settles
 * ties. */
uint8_t engine_choose(uint8_t level, uint16_t seed);

/* Supplied by the program, and called during a search. True stops it at its best move so far. */
bool engine_report(uint8_t progress, uint8_t best);

#endif
