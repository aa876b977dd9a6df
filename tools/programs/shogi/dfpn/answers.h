/* A quick count of the answers to each of a position's checks, which is most of a search's work. */
#ifndef SHOGI_DFPN_ANSWERS_H
#define SHOGI_DFPN_ANSWERS_H

#include "shogi/rules/move.h"

/* With SENTE to move, before any of its checks is tried. */
void survey_pieces(void);

/* Just after one of them: 0 if the king cannot flee, and else about how many answers there are. */
unsigned estimate_answers(Move check);

#endif
