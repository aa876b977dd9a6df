/* Turns runs of instructions that repeat into subroutines, the most rewarding first. */
#ifndef FOLD_RUNS_H
#define FOLD_RUNS_H

/* Code in any segment may call a subroutine in "CODE"; an overlay's are its own. A subroutine goes
 * at the end of the file whose private symbols it uses, or else in ANY_FILE.
 * A run is left alone unless it saves `least_saving` bytes, since each makes the packed file
 * larger. */
void fold_runs(long least_saving);

#endif
