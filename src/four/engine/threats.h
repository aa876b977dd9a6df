/* Players who would win before the mover's next turn, and whose duty it is to stop them. */
#ifndef FOUR_ENGINE_THREATS_H
#define FOUR_ENGINE_THREATS_H

#include "quoridor/rules/board.h"

/* Looks at `position`, for threats_after. */
void threats_find(void);

/* The wins that a legal move would leave, with nobody to stop them: a bit for each, the sooner the
 * higher. */
uint8_t threats_after(Move move);

#endif
