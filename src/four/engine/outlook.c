#include "four/engine/outlook.h"

#define TURN (STEP / PAWN_COUNT)

/* 24 ln(1 + exp(-gap / 24)) for each TURN of a gap: how far a soft minimum lies below the lesser of
 * two numbers. */
static const uint8_t softening[] = {17, 15, 13, 11, 10, 9, 8, 7, 6, 5, 4, 4,
                                    3,  3,  2,  2,  2,  1, 1, 1, 1, 1, 1, 1};

#define NO_RIVAL 10000

Outlook outlook;

/* The time that one player needs, and the soft minimum of the rivals' so far. */
static int16_t lag, rivals;

static void add_rival(void) {
    int16_t gap = lag - rivals;
    uint8_t turns;

    if (gap < 0) {
        gap = -gap;
        rivals = lag;
    }
    if (gap < (int16_t)(TURN * sizeof softening)) {
        turns = (uint8_t)gap;
        turns /= TURN;
        rivals -= softening[turns];
    }
}

int16_t outlook_lead(void) {
    uint8_t player = outlook.mover;
    uint8_t walls_before = 0;
    int16_t own = 0;
    uint8_t wait;
    uint8_t count;

    rivals = NO_RIVAL;
    for (wait = 0; wait != STEP; wait += TURN) {
        count = outlook.distances[player];
        lag = (int16_t)(count * STEP);
        lag += wait;
        if (count == 1) {
            if (walls_before) {
                lag += outlook.taste.watched_cost;
            } else {
                lag -= outlook.taste.open_at_one;
            }
        } else if (count == 2 && !walls_before) {
            lag -= outlook.taste.open_at_two;
        }
        count = outlook.hands[player];
        walls_before |= count;
        if (outlook.taste.wall) {
            lag -= (int16_t)(count * outlook.taste.wall);
        }
        if (player == outlook.judged) {
            own = lag;
        } else {
            add_rival();
        }
        player = NEXT_PLAYER(player);
    }
    return (int16_t)(rivals - own);
}
