/* What the progress bar shows during a search. */
#ifndef QUORIDOR_GAME_SEARCH_DISPLAY_H
#define QUORIDOR_GAME_SEARCH_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

/* From 1 to 255 while the search is part of a longer task, which sets it; otherwise 0. */
extern uint8_t task_progress;

/* While this is set a search shows nothing, and it answers in place of engine_interrupted. */
extern bool (*search_listener)(void);

#endif
