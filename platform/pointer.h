/* A mouse or a finger, on a machine that has one. Such a machine is built with HAS_POINTER. */
#ifndef POINTER_H
#define POINTER_H

#include <stdbool.h>
#include <stdint.h>

#include "input.h"

/* Two more events from input_poll. A finger gives only clicks. */
enum {
    INPUT_POINT = INPUT_FIRE_HELD + 1,
    INPUT_CLICK
};

#define CELL_PIXELS 8

/* Where the latest of those happened, in pixels from the screen's top left. */
typedef struct {
    int16_t x, y;
    bool is_finger;
} Pointer;

extern Pointer pointer;

/* The cells that a click chooses something from: a menu's item, or a key on the key line. */
typedef struct {
    const char *label; /* up to a newline or its end */
    const char *value; /* of a menu's setting, or NULL */
    uint8_t column, row, width, height;
    uint8_t key;  /* what a click sends */
    uint8_t item; /* its place in the menu */
} Target;

#define POINTER_MAX_TARGETS 40

/* The shell keeps this list, so that the machine may light them up, or repeat them as buttons. */
extern Target pointer_targets[POINTER_MAX_TARGETS];
extern uint8_t pointer_target_count;

#endif
