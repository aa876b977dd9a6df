/* Where a wall lies, in words for a hint. */
#ifndef PUZZLE_MAKER_WALL_WORDS_H
#define PUZZLE_MAKER_WALL_WORDS_H

#include "quoridor/rules/rules.h"

/* Prints at most 32 characters to the mover of `position`: "a flat wall just behind you". They
 * name no left or
 * top, since the board may be seen from either end. */
void print_wall_words(Move wall);

#endif
