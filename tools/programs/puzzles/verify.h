/* Holds a book's entry against the prover, or against the engine if it is only judged. */
#ifndef PUZZLES_VERIFY_H
#define PUZZLES_VERIFY_H

#include "puzzles/judgement.h"
#include "puzzles/proof.h"
#include "record/book.h"

/* The entry must have been played. Searches at most `allowance` positions. Sets the entry's fault
 * unless one first move alone wins, the solution starts with it, and none of the solver's later
 * moves lets the win go. */
Proof verify_entry(BookEntry *entry, uint64_t allowance);

bool entry_is_judged(const BookEntry *entry);

/* For a judged entry that has been played. Sets its fault unless the solution's first move is at
 * least a step ahead of every other. */
Judgement verify_judged_entry(BookEntry *entry);

#endif
