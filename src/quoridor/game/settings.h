/* What the options menu sets. It is remembered, and 0 is the usual game. */
#ifndef QUORIDOR_GAME_SETTINGS_H
#define QUORIDOR_GAME_SETTINGS_H

#include "shell/core/players.h"
#include "shell/core/progress.h"

#define SETTING_OWN_EDGE    progress.options[0] /* the orientation, as if the person were red */
#define SETTING_FIRST_MOVER progress.options[1]

/* A handicap follows its player through the rematches. */
#define SETTING_WALLS_SPARED(side) (progress.options + 2)[(side) ^ players_are_swapped]

/* The usual start but for the walls in hand and the first mover, or "" if they are usual too. */
const char *handicap_start(uint8_t reds_walls, uint8_t blues_walls, uint8_t mover);

#endif
