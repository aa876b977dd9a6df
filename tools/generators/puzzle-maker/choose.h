/* The second step: each proved chapter keeps its best examples. */
#ifndef PUZZLE_MAKER_CHOOSE_H
#define PUZZLE_MAKER_CHOOSE_H

#include <stdint.h>

/* Offers `position`, which arose in that game, to every chapter. */
void consider_position(uint32_t game);

/* Prints them. No two of their puzzles come from one game or look alike. */
void write_proved_chapters(void);

#endif
