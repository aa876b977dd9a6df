/* Lengths and lines as players count them, without futile drops (shogi/solver/futile.h). These
 * spend dfpn_effort, and leave the position as it was. */
#ifndef SHOGI_DFPN_COUNT_H
#define SHOGI_DFPN_COUNT_H

#include "shogi/dfpn/search.h"

typedef struct {
    Move moves[DFPN_MAX_PLIES];
    unsigned length;
} Line;

/* DFPN_MATE, DFPN_NOT_WITHIN or DFPN_GAVE_UP. `plies` is odd if SENTE is to move, and else even. */
Finding mates_within(unsigned plies);

/* The best play, where the length is just `plies`. Of equal defences it takes one that leaves
 * nothing in hand, as a composer's line does. False if the effort ran out. */
bool find_best_line(Line *line, unsigned plies);

#endif
