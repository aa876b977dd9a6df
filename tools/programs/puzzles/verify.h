/* Holds a book's entry against the prover. */
#ifndef PUZZLES_VERIFY_H
#define PUZZLES_VERIFY_H

#include "puzzles/book.h"
#include "puzzles/proof.h"

/* Searches at most `allowance` positions. Sets the entry's fault unless one first move alone wins,
 * the solution starts with it, and none of the solver's later moves lets the win go. */
Proof verify_entry(BookEntry *entry, uint64_t allowance);

#endif
