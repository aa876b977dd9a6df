/* Holds a book's entry against the prover. */
#ifndef PUZZLES_VERIFY_H
#define PUZZLES_VERIFY_H

#include "puzzles/proof.h"
#include "record/book.h"

/* The entry must have been played. Searches at most `allowance` positions. Sets the entry's fault
 * unless one first move alone wins, the solution starts with it, and none of the solver's later
 * moves lets the win go. */
Proof verify_entry(BookEntry *entry, uint64_t allowance);

#endif
