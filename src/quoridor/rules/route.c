#include "quoridor/rules/route.h"

#include <string.h>

#include "quoridor/rules/position.h"

/* A square is queued once, when it gets the square that it was reached from. */
static uint8_t queue[SQUARE_COUNT];
static uint8_t reached_from[SQUARE_COUNT];

/* Searches breadth first. Returns the nearest square of the goal; there must be a route. */
static uint8_t search(uint8_t player) {
    uint8_t head = 0;
    uint8_t tail = 0;
    uint8_t goal = GOAL_OF(player);
    uint8_t from = position.pawn[player];
    uint8_t closed;
    uint8_t direction;
    uint8_t next;

    memset(reached_from, NO_MOVE, sizeof reached_from);
    reached_from[from] = from;
    for (;;) {
        if (IS_IN_GOAL(goal, from)) {
            return from;
        }
        closed = position.closed[from];
        for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
            if (!(closed & 1)) {
                next = direction_step[direction];
                next += from;
                if (reached_from[next] == NO_MOVE) {
                    reached_from[next] = from;
                    queue[tail] = next;
                    ++tail;
                }
            }
            closed >>= 1;
        }
        from = queue[head];
        ++head;
    }
}

uint8_t shortest_route(uint8_t player, uint8_t *squares) {
    uint8_t length = shortest_distance(player);
    uint8_t left;
    uint8_t square;

    if (length != NO_ROUTE) {
        square = search(player);
        for (left = length; left != 0;) {
            --left;
            squares[left] = square;
            square = reached_from[square];
        }
    }
    return length;
}
