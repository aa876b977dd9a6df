/* Checks of the rules that run the same natively and on the 6502. Each returns NULL, or what is
 * wrong. */
#ifndef CORE_RULE_CASES_H
#define CORE_RULE_CASES_H

#include "quoridor/rules/rules.h"

#define MAX_CASE_LINE 2048

/* "e2" or "e3h" as a move. */
Move move_named(const char *name);

/* Plays space-separated moves from the start, up to a tab or the end. Returns what follows the tab,
 * or NULL if a move is refused. */
const char *play_from_start(const char *moves);

/* One row of cases/rules.tsv. */
const char *check_rules_row(const char *row);

/* Leaf count to a depth of at most MAX_PERFT_DEPTH. */
#define MAX_PERFT_DEPTH 4
uint32_t count_leaves(uint8_t depth);

#endif
