/* The board's geometry and the 209 one-byte moves. Public. */
#ifndef QUORIDOR_RULES_BOARD_H
#define QUORIDOR_RULES_BOARD_H

#include <stdint.h>

#define BOARD_SIZE   9
#define SQUARE_COUNT 81 /* a1 = 0, i1 = 8, i9 = 80 */
#define SLOT_COUNT   64 /* where a wall's middle can be: a1 = 0, h1 = 7, h8 = 63 */
#define MAX_WALLS    20 /* on the board and in hand together */

/* Quoridor for four builds the board, the walls and their drawing again, with other seats. */
#ifdef QUORIDOR_FOR_FOUR
#include "four/rules/seats.h"
#else
#define PAWN_COUNT 2
#define WALLS_EACH 10

#define RED                          0 /* moves first, from e1 to rank 9 */
#define BLUE                         1 /* from e9 to rank 1 */
#define NOBODY                       2
#define OPPONENT(player)             ((uint8_t)((player) ^ 1))
#define NEXT_PLAYER(player)          OPPONENT(player)
#define PREVIOUS_PLAYER(player)      OPPONENT(player)

/* A square as a player sees it: which of the nine lines to its goal it is on, and how far along. */
#define LINE_TO_GOAL(player, square) move_file[square]
#define STEPS_MADE(player, square)                                                                 \
    ((uint8_t)((player) == RED ? move_rank[square] : BOARD_SIZE - 1 - move_rank[square]))

#define GOAL_OF(player)          goal_rank[player]
#define IS_IN_GOAL(goal, square) (move_rank[square] == (goal))

/* One of two pawns can always move. */
#define IS_PASS(move)            0

#define MAX_PAWN_MOVES 5
#endif

/* 0-80: the pawn goes to that square; 81-144: a vertical wall; 145-208: a horizontal wall. */
typedef uint8_t Move;
#define FIRST_VERTICAL   81
#define FIRST_HORIZONTAL 145
#define MOVE_COUNT       209
#define NO_MOVE          255

/* Files and ranks count from 0. A wall is named by the square nearest a1 that it touches. */
#define SQUARE_AT(file, rank)     ((uint8_t)((rank)*BOARD_SIZE + (file)))
#define VERTICAL_AT(file, rank)   ((Move)(FIRST_VERTICAL + (rank)*8 + (file)))
#define HORIZONTAL_AT(file, rank) ((Move)(FIRST_HORIZONTAL + (rank)*8 + (file)))
#define IS_WALL(move)             ((move) >= FIRST_VERTICAL)
#define IS_HORIZONTAL(move)       ((move) >= FIRST_HORIZONTAL)

/* The file and rank in a move's name, for walls as for squares. */
extern const uint8_t move_file[MOVE_COUNT];
extern const uint8_t move_rank[MOVE_COUNT];

/* Directions. North is toward rank 9, and direction ^ 2 is the opposite one. */
#define NORTH                    0
#define EAST                     1
#define SOUTH                    2
#define WEST                     3
#define DIRECTION_COUNT          4
#define DIRECTION_BIT(direction) (1 << (direction))

/* What a step adds to a square's number, modulo 256. */
extern const uint8_t direction_step[DIRECTION_COUNT];
/* 1 << n, which a 6502 would otherwise have to loop for. */
extern const uint8_t bit_at[8];
extern const uint8_t goal_rank[2];

/* The same move with the files a-i reversed. */
Move mirrored_move(Move move);

#endif
