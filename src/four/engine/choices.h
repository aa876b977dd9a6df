/* The moves that the computer will choose among: those that leave the fewest wins open to the
 * others, and of them those that do not pace about. */
#ifndef FOUR_ENGINE_CHOICES_H
#define FOUR_ENGINE_CHOICES_H

#include "quoridor/rules/moves.h"
#include "quoridor/rules/repetition.h"

extern uint8_t choice_count;
extern Move choices[MAX_LEGAL_MOVES];

/* Each one's lead at a glance, by the taste in `outlook`. */
extern int16_t choice_leads[MAX_LEGAL_MOVES];

/* Lists at least one legal move, and begins the survey. A move that wins is listed alone. */
void choices_list(const PlayedGame *game);

#endif
