#include "quoridor/rules/seed_fill.h"

#include <string.h>

#include "quoridor/rules/position.h"

/* A power of two above MAX_SPANS, so that an index wraps with one mask. */
#define RING_SIZE 64
#define RING_MASK (RING_SIZE - 1)

uint8_t region[SQUARE_COUNT];
uint8_t spans_queued;

static uint8_t ring[RING_SIZE]; /* each span's western square */
static uint8_t seed;

/* Marks the whole span around `seed` and queues it. Past the bound it only counts. */
static void queue_span(void) {
    uint8_t tail = spans_queued & RING_MASK;

    while (!(position.closed[seed] & DIRECTION_BIT(WEST))) {
        --seed;
    }
    if (spans_queued < MAX_SPANS) {
        ring[tail] = seed;
    }
    ++spans_queued;
    region[seed] = 1;
    while (!(position.closed[seed] & DIRECTION_BIT(EAST))) {
        ++seed;
        region[seed] = 1;
    }
}

FillResult seed_fill(uint8_t player) {
    uint8_t goal = GOAL_OF(player);
    uint8_t spans_done = 0;
    uint8_t square;
    uint8_t closed;

    memset(region, 0, sizeof region);
    spans_queued = 0;
    seed = position.pawn[player];
    queue_span();
    do {
        square = spans_done & RING_MASK;
        square = ring[square];
        if (IS_IN_GOAL(goal, square)) {
            return FILL_REACHES_GOAL;
        }
        do {
            closed = position.closed[square];
            seed = (uint8_t)(square + BOARD_SIZE);
            if (!(closed & DIRECTION_BIT(NORTH)) && !region[seed]) {
                queue_span();
            }
            seed = (uint8_t)(square - BOARD_SIZE);
            if (!(closed & DIRECTION_BIT(SOUTH)) && !region[seed]) {
                queue_span();
            }
            ++square;
        } while (!(closed & DIRECTION_BIT(EAST)));
#if PAWN_COUNT > 2
        /* A goal on file i holds only a span's eastern end. */
        --square;
        if (IS_IN_GOAL(goal, square)) {
            return FILL_REACHES_GOAL;
        }
#endif
        if (spans_queued > MAX_SPANS) {
            return FILL_OVERFLOW;
        }
    } while (++spans_done != spans_queued);
    return FILL_SEALED;
}
