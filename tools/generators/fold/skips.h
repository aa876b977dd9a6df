/* Short branches, which would otherwise end every run that they are in. */
#ifndef FOLD_SKIPS_H
#define FOLD_SKIPS_H

/* Makes one movable instruction of each branch that only skips a carry's inx, dex, inc or clc. */
void join_skips(void);

#endif
