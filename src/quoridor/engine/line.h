/* The line of play under search: what each of its plies knows. "Own" is the player to move there.
 */
#ifndef QUORIDOR_ENGINE_LINE_H
#define QUORIDOR_ENGINE_LINE_H

#include "quoridor/engine/tuning.h"
#include "quoridor/rules/position.h"

#define PLY_COUNT (MAX_PLY + 1)

extern uint8_t ply;
#ifdef __CC65__
#pragma zpsym("ply")
#endif

/* Each pawn's shortest route: its length, its trail, and the lane in which it ends (wave.h). */
extern uint8_t own_distance[PLY_COUNT];
extern uint8_t other_distance[PLY_COUNT];
extern uint8_t own_trail[PLY_COUNT];
extern uint8_t other_trail[PLY_COUNT];
extern uint8_t own_exit[PLY_COUNT];
extern uint8_t other_exit[PLY_COUNT];

extern uint8_t node_depth[PLY_COUNT]; /* plies left to search */
extern uint8_t node_alpha[PLY_COUNT]; /* the score to beat */
extern Move node_move[PLY_COUNT];     /* the move being tried */
extern Move node_step[PLY_COUNT];     /* the next square on the mover's trail */

#define WALLS_IN_HAND() ((uint8_t)(position.walls_left[RED] + position.walls_left[BLUE]))

/* Whether the ply tries only the step, and walls that gain at once. */
#define MUST_GAIN() (ply != 0 && node_depth[ply] <= FRONTIER_DEPTH)

#endif
