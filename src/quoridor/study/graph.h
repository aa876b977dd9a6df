/* The review's graph of one side's chance, as wide as the panel. */
#ifndef QUORIDOR_STUDY_GRAPH_H
#define QUORIDOR_STUDY_GRAPH_H

#include <stdint.h>

#define GRAPH_TOP  3
#define GRAPH_ROWS 6 /* under them is a row with a mark at record_ply */

/* Brings in the graph's tiles; a second call puts back what they replaced. */
void graph_swap_tiles(void);

void graph_draw(uint8_t side);

#endif
