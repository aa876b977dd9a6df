/* Taps and drags on a board. A mouse plays what it clicks. A finger plays at once only where it
 * could have meant nothing else; elsewhere it aims, and a button away from the board plays. */
#ifndef SHELL_POINTER_GESTURES_H
#define SHELL_POINTER_GESTURES_H

#include "shell/pointer/places.h"

enum {
    GRIP_NOTHING,
    GRIP_PIECE, /* one of the board's */
    GRIP_HAND   /* and upwards: one of Board.hand */
};

typedef struct {
    Board view;
    uint8_t grip;
    bool is_dragging;
    bool is_pointing;         /* the cursor is where the pointer put it */
    char action[ACTION_SIZE]; /* what the button would play, or "" */
} Gesture;

extern Gesture gesture;

/* Answers `pointer`. */
void gesture_take(void);

/* Brings gesture.view and the overlay up to date. */
void gesture_show(void);

void gesture_forget(void);

/* Offers to play at the place where the cursor is. */
void gesture_offer(uint8_t place);

/* The place under the pointer; but if that is of no use, one that a finger has just missed. */
uint8_t gesture_nearest_place(void);

#endif
