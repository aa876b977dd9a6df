/* Tests of the current position, by the two solvers. Each says no when it takes too long. */
#ifndef SHOGI_COMPOSER_SOUNDNESS_H
#define SHOGI_COMPOSER_SOUNDNESS_H

#include "shogi/rules/move.h"

/* As mate_length. */
unsigned quick_mate_length(unsigned limit);

/* The same after a move. */
unsigned length_after(Move move, unsigned limit);

/* Takes away pieces, from the board or the attacker's hand, until the problem needs every one: that
 * is, until none can go and leave `key` the only move to mate in `plies`, with no mate sooner. */
bool remove_idle_pieces(Move key, unsigned plies);

/* Counts, along the line and every other defence that lasts as long, the checks that mate as soon
 * as the right one. Stops counting past `most`. */
unsigned count_duals(unsigned plies, unsigned most);

/* Whether another check mates, however slowly, beside each move of the line but the last of
 * several. The search for each is bounded, and a thorough one goes further. */
bool has_slower_mate(const Move *line, unsigned plies, bool is_thorough);

#endif
