/* The panel. */
#ifndef SHOGI_VIEW_SCENE_H
#define SHOGI_VIEW_SCENE_H

#include <stdint.h>

/* The length of the mate that it announces, or 0. */
extern uint8_t scene_plies;

/* Fills the panel above SCENE_TEXT_ROW. */
#define SCENE_TEXT_ROW 6
void scene_draw_gote_hand(void);

#endif
