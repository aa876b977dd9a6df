/* The line of play under search, and how it grows and shrinks by a move. Each ply knows both
 * distances and a shortest route for each pawn, so that most moves need no wave. */
#ifndef QUORIDOR_ENGINE_NODE_H
#define QUORIDOR_ENGINE_NODE_H

#include "quoridor/engine/tuning.h"
#include "quoridor/rules/position.h"

#define PLY_COUNT (MAX_PLY + 1)

extern uint8_t ply;

/* "Own" is the player to move at that ply. The trails are those of wave.h. */
extern uint8_t own_distance[PLY_COUNT];
extern uint8_t other_distance[PLY_COUNT];
extern uint8_t own_trail[PLY_COUNT];
extern uint8_t other_trail[PLY_COUNT];

extern uint8_t node_depth[PLY_COUNT]; /* plies left to search */
extern uint8_t node_alpha[PLY_COUNT]; /* the score to beat */
extern Move node_move[PLY_COUNT];     /* the move being tried */
extern Move node_step[PLY_COUNT];     /* set by find_step */

/* Whether the ply tries only the step, and walls that gain at once. */
#define MUST_GAIN() (ply != 0 && node_depth[ply] <= FRONTIER_DEPTH)

/* Makes `position`, in which nobody has won, ply 0. */
void node_set_root(void);

/* How far a pawn is from its starting rank. */
uint8_t ranks_gone(uint8_t player);

/* Finds the next square on the mover's trail, which the other pawn may be on. */
void find_step(void);

/* Whether a wall lies across the trail of the player who is not to move. */
bool cuts_other_trail(Move wall);

/* Plays node_move and goes a ply deeper. A wall must fit; a pawn move must be legal and follow
 * find_step. Returns false, with nothing changed, for a wall that seals a pawn in, or that fails to
 * beat node_alpha at once when it has to. */
bool node_enter(void);
void node_leave(void);

#endif
