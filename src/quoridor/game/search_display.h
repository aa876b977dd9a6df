/* Takes a search off the screen. */
#ifndef QUORIDOR_GAME_SEARCH_DISPLAY_H
#define QUORIDOR_GAME_SEARCH_DISPLAY_H

#include <stdbool.h>

/* While this is set a search shows nothing, and it answers in place of engine_interrupted. */
extern bool (*search_listener)(void);

#endif
