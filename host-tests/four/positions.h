/* Positions for the native tests. */
#ifndef FOUR_POSITIONS_H
#define FOUR_POSITIONS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "quoridor/rules/rules.h"

void set_position(const char *text);

/* Sets a legal, unfinished position that depends only on the seed. The pawns are crowded into
 * four squares by four, anywhere on the board, and most walls are close by. */
void set_crowded_position(uint16_t seed);

#endif
