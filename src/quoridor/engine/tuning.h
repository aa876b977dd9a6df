/* The search's settings, each chosen by self-play. Plain numbers only: make passes them on to the
 * assembly twins. */
#ifndef QUORIDOR_ENGINE_TUNING_H
#define QUORIDOR_ENGINE_TUNING_H

#define MAX_PLY 13

/* What a node tries, by the depth that it has left. */
#define QUIET_DEPTH    1 /* up to here the mover stands on the evaluation or gains by a wall */
#define FRONTIER_DEPTH 3 /* up to here a wall must gain at once; above, it may close a gap */
#define TOUCHING_DEPTH 9 /* from here, any wall that touches another */

/* The root tries touching walls from here. */
#define ROOT_TOUCHING_DEPTH 6

/* Up to SAFE_DEPTH, a node that is this far past beta for each ply above QUIET_DEPTH is not
 * searched. */
#define SAFE_DEPTH  4
#define SAFE_MARGIN 6

/* A wall that has to gain at once is judged this much better than the tables say. */
#define WALL_MARGIN 6

/* Up to here a wall may gain later, and is allowed this much for each ply above FRONTIER_DEPTH. */
#define FUTILE_DEPTH  5
#define FUTILE_MARGIN 5

/* The way round a futile wall is worth tracing if this many walls are still listed. */
#define BYPASS_LIST 2

/* How many walls are remembered to seal a pawn in. */
#define MAX_SEALERS 24

/* From here, a node for which the table has no move is searched a ply less deeply. */
#define UNKNOWN_DEPTH 5

/* How far a move is taken to change the network's correction, at most. */
#define GUESS_MARGIN 10

/* Late moves are searched less deeply at first. */
#define REDUCED_DEPTH  3
#define LATE_MOVE      3
#define VERY_LATE_MOVE 14

/* Thought gains least in a game that is this far from even, or while the two hands hold this many
 * walls. Saving there leaves the most that a level may spend for the middle of a close game. */
#define CLEAR_SCORE   28
#define DECIDED_SCORE 44
#define OPENING_HANDS 18

/* While the two hands hold this many walls, the seed chooses among moves that are this close. */
#define VARIED_HANDS 5
#define WHIM         1
#define MAX_WHIM     3 /* for Casual, whose shallow search hardly varies by itself */

/* This far behind, the pawn keeps to its shortest route, and a wall must lengthen the other. */
#define HOPELESS_SCORE 40

/* Work is counted in units of about 32 cycles of a 6502, and accounted for in slices of about a
 * tenth of a second. */
#define SLICE_PAGES      12 /* 256 units each */
#define WORK_PER_SEARCH  1100
#define WORK_PER_MOVE    44
#define WORK_PER_GLANCE  12
#define WORK_PER_WALL    12
#define WORK_PER_SEAL    16
#define WORK_PER_WAVE    6
#define WORK_PER_FLOOD   3
#define WORK_PER_TRAIL   12
#define WORK_PER_BYPASS  38
#define WORK_PER_SIFTED  2
#define WORK_PER_LIST    48
#define WORK_PER_LISTED  8
#define WORK_PER_NETWORK 60
#define WORK_PER_SUM     13
#define WORK_PER_COLUMN  50

#endif
