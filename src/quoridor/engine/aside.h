/* Lets engine_interrupted put the search aside, and use the rules on a position of its own. */
#ifndef QUORIDOR_ENGINE_ASIDE_H
#define QUORIDOR_ENGINE_ASIDE_H

#include "quoridor/rules/position.h"

extern Position position_aside;

/* Exchanges `position` with position_aside, and with it whatever else the rules would spoil.
 * Between one call and the next any rule may be used, but nothing of the engine. */
void exchange_positions(void);

#endif
