/* Wins by force in four in a row. A threat is a line that lacks one mark, so the other side has
 * one reply; a chain of threats that ends in two at once cannot be stopped. */
#ifndef LINE_THREATS_H
#define LINE_THREATS_H

#include <stdint.h>

#define LONGEST_CHAIN 4

/* The square that would complete a line of this side's, or NO_SQUARE. */
uint8_t winning_square(uint8_t side);

/* Looks for a chain of at most `most` moves, the double threat included, with `side` to move. No
 * threat may stand. Returns its length, or 0, and leaves the position as it was. */
uint8_t find_chain(uint8_t side, uint8_t most);

/* The first move of the chain just found. */
extern uint8_t chain_start;

/* Counts the positions that find_chain looks at. */
extern uint16_t chain_work;

#endif
