/* The top level's play in four in a row. */
#ifndef LINE_FOUR_IN_A_ROW_H
#define LINE_FOUR_IN_A_ROW_H

#include <stdint.h>

/* A square for the mover; the game must not be over. Ties are settled by small-game/random.h. */
uint8_t four_in_a_row_choose(void);

#endif
