/* The side panel: players, walls in hand, distances, whose turn it is, and the latest moves. */
#ifndef QUORIDOR_VIEW_PANEL_H
#define QUORIDOR_VIEW_PANEL_H

#include "quoridor/rules/board.h"

/* Each side's distance as panel_draw_sides last found it, and the steps that the aimed wall would
 * add. */
extern uint8_t panel_distances[PAWN_COUNT];
extern uint8_t panel_detours[PAWN_COUNT];

#define PANEL_STATUS_ROW 14
#define PANEL_LIST_ROW   (PANEL_STATUS_ROW + 2)

/* While this is set, it draws the panel in place of view_panel. It must not wait. */
extern void (*panel_stand_in)(void);

/* The top of the panel, with a pointer at `mover` unless that is NOBODY. */
void panel_draw_sides(uint8_t mover);

void panel_draw_distances(void);

/* Fills the seven rows under the players. Lines end in newlines, and hold at most 15 characters.
 * The first is a heading. */
void panel_draw_text(const char *text);

/* Shows the cup in place of the moves, until the next view_panel. */
void panel_draw_cup(uint8_t winning_side);

#endif
