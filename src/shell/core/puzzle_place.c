/* The puzzle on show, which outlasts its mode. A program with no puzzles leaves it out. */
#include "shell/puzzles/puzzles.h"

uint8_t puzzles_part;
uint8_t puzzles_place;
