/* The players' count as it is worded, with no table and no short cut: the solvers' referee. */
#ifndef SHOGI_PLAIN_RULE_H
#define SHOGI_PLAIN_RULE_H

#define TOO_LONG  100
#define TOO_HEAVY 200

/* The plies to mate; TOO_LONG if more than `limit`; or TOO_HEAVY after so many positions. */
unsigned plain_length(unsigned limit, unsigned positions);

#endif
