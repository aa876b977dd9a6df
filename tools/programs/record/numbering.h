/* Move numbers must agree with the moves. Where they do not, a note has been taken for a move, or
 * moves are missing or out of order. */
#ifndef RECORD_NUMBERING_H
#define RECORD_NUMBERING_H

#include "record/clues.h"
#include "record/problem.h"

bool check_numbering(Source source, const Ply *plies, unsigned count, Problem *problem);

#endif
