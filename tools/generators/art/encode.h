/* Turns drawings into the bytes that the VIC-II and the terminal driver read. */
#ifndef TOOLS_ART_ENCODE_H
#define TOOLS_ART_ENCODE_H

#include <stdint.h>

#include "drawing.h"

typedef enum {
    TARGET_C64,
    TARGET_TERMINAL,
    TARGETS
} Target;

typedef struct {
    uint8_t bytes[TARGETS][ART_TILE_BYTES];
} Tile;

typedef struct {
    uint8_t bytes[TARGETS][ART_SPRITE_BYTES];
} Shape;

Tile encode_tile(const Drawing *drawing, int column, int row);
Shape encode_shape(const Drawing *drawing);

#endif
