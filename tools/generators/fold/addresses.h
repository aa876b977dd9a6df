/* Constant addresses, such as a message's, that are passed to the routines most often called so. */
#ifndef FOLD_ADDRESSES_H
#define FOLD_ADDRESSES_H

/* Puts each after the call, in place of two loads before it. That saves two bytes, and costs about
 * 110 cycles. It follows fold_runs, whose subroutines are among those routines. */
void inline_addresses(void);

#endif
