/* Whole solutions, from the proof-number search. */
#ifndef SHOGI_DFPN_SOLVE_H
#define SHOGI_DFPN_SOLVE_H

#include "shogi/dfpn/count.h"

/* The program supplies this, which sizes and empties the table. Call it before each problem. */
void search_afresh(void);

/* The part of the effort that may go on shortening a mate of more than 7 plies. */
#define POLISH_SHARE 25

typedef struct {
    Finding finding; /* never DFPN_NOT_WITHIN */
    Line line;       /* it ends in mate, futile drops aside, and the rules have passed every move */
    bool is_exact;   /* the shortest mate against the longest defence */
} Solution;

/* Solves the current position, visiting at most `effort` positions to find a mate and `polish` more
 * to shorten it. A mate within 7 plies is exact whatever `polish` is. */
void solve(Solution *solution, uint64_t effort, uint64_t polish);

/* The same against every legal defence, futile or not. */
void solve_strictly(Solution *solution, uint64_t effort, uint64_t polish);

/* Ends a line from the current position where only futile drops are left. It spends dfpn_effort. */
void cut_futile_ending(Line *line);

#endif
