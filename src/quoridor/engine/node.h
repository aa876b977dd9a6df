/* How the line of play grows and shrinks by a move. Each ply knows both
 * distances and a shortest route for each pawn, so that most moves need no wave. */
#ifndef QUORIDOR_ENGINE_NODE_H
#define QUORIDOR_ENGINE_NODE_H

#include "quoridor/engine/line.h"

/* Makes `position`, in which nobody has won, ply 0. */
void node_set_root(void);

/* Finds the next square on the mover's trail, which the other pawn may be on. */
void find_step(void);

/* Whether a wall lies across the trail of the player who is not to move. */
bool cuts_other_trail(Move wall);

/* The latest move was a wall that did not hinder the other pawn enough, and the last wave was that
 * pawn's. So its route bypasses other walls that would do no better. */
extern bool has_bypass;

/* Whether a wall lies across BYPASS_TRAIL. Only the C twin has this. */
bool cuts_bypass(Move wall);

/* Plays node_move and goes a ply deeper. A wall must fit; a pawn move must be legal and follow
 * find_step. Returns false, with nothing changed, for a wall that seals a pawn in, or that falls
 * too far short of node_alpha for the depth that is left. */
bool node_enter(void);
void node_leave(void);

#endif
