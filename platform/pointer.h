/* A mouse or a finger, on a machine that has one. Such a machine is built with HAS_POINTER. It
 * shows the menus and prompts as buttons of its own (shell/host.h), and the board as it is drawn.
 */
#ifndef POINTER_H
#define POINTER_H

#include <stdbool.h>
#include <stdint.h>

#include "input.h"

/* One more event from input_poll, which `pointer` describes. A game's loop gets it as a key that
 * only redraws the cursor. The others are keys that the shell makes of it. */
enum {
    INPUT_POINT = INPUT_FIRE_HELD + 1,
    INPUT_LINK,
    INPUT_UNDONE
};

enum {
    POINTER_HOVER,
    POINTER_TAP,
    POINTER_GRAB,    /* a drag begins on the board */
    POINTER_TAKE,    /* a drag begins at piece x of the hand */
    POINTER_CARRY,   /* it goes on */
    POINTER_DROP,    /* it ends */
    POINTER_PICK,    /* piece x of the hand is tapped */
    POINTER_CONFIRM, /* the button that plays what is aimed at */
    POINTER_CHOOSE,  /* item x of the menu, with key y */
    POINTER_FOLLOW   /* link x */
};

#define CELL_PIXELS 8

/* In pixels from the screen's top left. */
typedef struct {
    int16_t act, x, y;
    int16_t reach; /* how far a finger may land from what it meant; 0 for a mouse */
} Pointer;

extern Pointer pointer;

/* What the player used last. */
enum {
    DEVICE_KEYS,
    DEVICE_MOUSE,
    DEVICE_FINGER
};
uint8_t pointer_device(void);

typedef struct {
    int16_t x, y, width, height;
} Box;

/* What the machine changes in the picture. */
typedef struct {
    Box outlines[2];
    Box carried; /* these pixels are drawn again, or else these sprites are moved, by so much */
    int16_t across, down;
    uint8_t carried_sprites;
    uint8_t hidden_sprites;
} Overlay;

extern Overlay pointer_overlay;

/* Like screen_colour: where a tap on the left and right halves of the cells drawn from now on
 * leads. */
#define POINTER_NO_LINK (-1)
void pointer_set_links(int16_t left, int16_t right);

/* The panel holds only prose from this row down, until it is next drawn. A small screen may set
 * that afresh in larger letters. */
void pointer_mark_prose(uint8_t row);

/* The screen is one wide page, not a board and a panel, until it is next cleared. */
void pointer_mark_page(void);

#endif
