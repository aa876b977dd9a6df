/* The four opponents between Beginner and Casual. Each has one bad habit that people have, and all
 * play plainly: a step toward home, or a wall that lengthens the other route. */
#ifndef QUORIDOR_ENGINE_HABITS_H
#define QUORIDOR_ENGINE_HABITS_H

#include "quoridor/engine/engine.h"

/* For a level from LEVEL_HASTY to LEVEL_BOLD, after level_begin_choice. */
Move habit_choose(uint8_t opponent);

#endif
