/* Jumps that a branch can make, now that the code between is shorter. */
#ifndef FOLD_BRANCHES_H
#define FOLD_BRANCHES_H

/* The last step, since it measures distances. The assembler refuses a branch that is too long. */
void shorten_jumps(void);

#endif
