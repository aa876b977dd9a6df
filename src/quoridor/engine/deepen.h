/* The root of the search: one ply deeper each time round, while the budget lasts. */
#ifndef QUORIDOR_ENGINE_DEEPEN_H
#define QUORIDOR_ENGINE_DEEPEN_H

#include "quoridor/rules/repetition.h"

typedef struct {
    const PlayedGame *game; /* a move that repeats one of its positions is a draw; or NULL */
    Move only;              /* the one move to search, or NO_MOVE */
    uint8_t max_depth;
    uint8_t max_whim; /* the dice add up to this to each move's score; one less than a power of 2 */
    uint16_t last_start; /* no deeper search starts after this many slices of work */
} SearchOrder;

extern SearchOrder search_order;

/* Moves that no search tries, for as long as the count is set. If no other is worth trying,
 * engine_status.depth stays 0. */
extern const Move *left_out_moves;
extern uint8_t left_out_count;

/* Needs node_set_root, work_begin, dice_seed, and a legal move in engine_status.best, which it
 * improves. */
void deepen(void);

#endif
