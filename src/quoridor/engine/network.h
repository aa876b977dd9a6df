/* The neural network: what the walls do to a position that the tables have judged.
 *
 * It looks at each pawn in turn, from that pawn's side of the board, and mirrored so that its route
 * ends on files a to e. That makes four views. A unit is the sum of its weights in the rows that a
 * view selects. A positive unit is squared, and counts for the pawn if it is even and against it if
 * it is odd. */
#ifndef QUORIDOR_ENGINE_NETWORK_H
#define QUORIDOR_ENGINE_NETWORK_H

#include "quoridor/engine/weights.h"
#include "quoridor/rules/board.h"

#define VIEW_COUNT    4 /* twice the player, plus VIEW_MIRRORED */
#define VIEW_MIRRORED 1

/* A unit counts in 32nds, and so does its square, halved. Two 32nds of a logit make a point. */
#define SQUARE_DIVISOR 64
#define MAX_CORRECTION 100

/* Starts from the walls of `position`. */
void network_set_root(void);

/* A wall goes on the board, or the latest comes off. */
void network_add_wall(Move wall);
void network_remove_wall(void);

/* The correction for the mover at `ply`, plus SCORE_EVEN. Neither pawn may be home. */
uint8_t run_network(void);

/* For the trainer: only the C twin has these. The first writes the PAWN_ROWS rows that the pawn
 * selects, its square's first, and returns its view. */
#define PAWN_ROWS 5
uint8_t find_pawn_rows(uint8_t player, uint16_t *rows);
uint8_t wall_row(Move wall, uint8_t view);

#endif
