/* Turns runs of instructions that repeat into subroutines, the most rewarding first. */
#ifndef FOLD_RUNS_H
#define FOLD_RUNS_H

/* Code in any segment may call a subroutine in "CODE"; a mode's are its own. A subroutine goes
 * at the end of the file whose private symbols it uses, or else in ANY_FILE. */
void fold_runs(void);

#endif
