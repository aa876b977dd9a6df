/* One game of a match. */
#ifndef MATCH_REFEREE_H
#define MATCH_REFEREE_H

#include "match/opening.h"

/* Plays the game and saves its record. A program that moves illegally, refuses a legal move, ends
 * or falls silent forfeits; one that cannot even be started is a fatal error. It takes over the
 * signals that stop a process, so give it a process of its own. */
void referee_game(const Match *match, unsigned number, const Opening *opening);

#endif
