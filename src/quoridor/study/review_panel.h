/* The side panel during a review: the chances, the graph, some words and the marked moves. */
#ifndef QUORIDOR_STUDY_REVIEW_PANEL_H
#define QUORIDOR_STUDY_REVIEW_PANEL_H

#include <stdint.h>

/* At this ply the words tell why the game's next move was a mistake. */
#define NO_PLY UINT16_MAX
extern uint16_t explained_ply;

void review_panel_draw(void);

#endif
