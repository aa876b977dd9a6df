/* What a game gives perft. */
#ifndef COMMANDS_COUNT_LEAVES_H
#define COMMANDS_COUNT_LEAVES_H

#include <stdint.h>

/* The lines of play of `depth` moves from the position, which is left as it was. */
uint64_t count_leaves(uint32_t depth);

#endif
