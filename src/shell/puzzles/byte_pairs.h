/* Expands a packed book (docs/puzzles.md) as it is read. The pairs are kept in game_scratch. */
#ifndef SHELL_PUZZLES_BYTE_PAIRS_H
#define SHELL_PUZZLES_BYTE_PAIRS_H

#include <stdbool.h>
#include <stdint.h>

/* Reads the table of pairs from the open file. False if it is damaged. */
bool pairs_read_table(void);

/* As file_read, but expanded by that table. */
int16_t pairs_read(void);

#endif
