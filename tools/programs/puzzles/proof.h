/* Proves that `position`, where nobody has won, is a puzzle: one first move wins by force, and
 * after every other the opponent does. `position` is left as it was. */
#ifndef PUZZLES_PROOF_H
#define PUZZLES_PROOF_H

#include "puzzles/forced_win.h"

typedef enum {
    PROOF_SOUND,
    PROOF_NO_WIN,     /* the opponent wins whatever is played */
    PROOF_SECOND_WIN, /* `spoiler` wins too */
    PROOF_UNDECIDED,  /* neither side wins in MAX_PROOF_PLIES after `spoiler` */
    PROOF_TOO_HARD    /* search_allowance ran out */
} ProofResult;

typedef struct {
    ProofResult result;
    Move spoiler;
    /* The quickest win against the longest defence. Only its first move is set unless the puzzle is
     * sound. */
    Move line[MAX_PROOF_PLIES + 1];
    unsigned length;
} Proof;

Proof prove_puzzle(void);

/* The index of the first of the mover's own moves in a legal line that is not proved to keep the
 * win, or `length` if all do. */
unsigned find_slip(const Move *line, unsigned length);

#endif
