/* How well a player stands: its lead over the others in the race. */
#ifndef FOUR_ENGINE_OUTLOOK_H
#define FOUR_ENGINE_OUTLOOK_H

#include "quoridor/rules/board.h"

/* What one step is worth. */
#define STEP 16

/* What else counts, in the same unit. A pawn is "open" if nobody who moves before it has a wall. */
typedef struct {
    int8_t wall;         /* for each one in hand */
    int8_t open_at_one;  /* for an open pawn one step from home */
    int8_t open_at_two;  /* and two steps */
    int8_t watched_cost; /* against a pawn one step from home that is not open */
} Taste;

/* What is judged. The caller fills it in. */
typedef struct {
    Taste taste;
    uint8_t distances[PAWN_COUNT];
    uint8_t hands[PAWN_COUNT];
    uint8_t judged;
    uint8_t mover;
} Outlook;

extern Outlook outlook;

/* The judged player's lead over the nearest of the others, less a little for each of the rest that
 * is close. Nobody may be home. */
int16_t outlook_lead(void);

#endif
