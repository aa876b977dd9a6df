#include "quoridor/view/face.h"

#include <stddef.h>

#include "faces_art.h"
#include "screen.h"

#define OWN_BYTES (FACE_OWN_TILES * 8)

/* Each is its left side, its right side, and a mouth for each mood. */
#define ROUND   TILE_CHINS
#define POINTED (TILE_CHINS + 5)
#define SQUARE  (TILE_CHINS + 10)

/* By level, from 1. */
static const uint8_t chins[] = {ROUND,   ROUND, ROUND, POINTED, POINTED, SQUARE,
                                POINTED, ROUND, ROUND, ROUND,   SQUARE};
static const uint8_t colours[] = {COLOUR_YELLOW, COLOUR_WHITE,  COLOUR_GREEN,  COLOUR_PURPLE,
                                  COLOUR_WHITE,  COLOUR_CYAN,   COLOUR_YELLOW, COLOUR_WHITE,
                                  COLOUR_CYAN,   COLOUR_PURPLE, COLOUR_RED};

uint8_t face_level;
uint8_t face_tile;

static uint8_t in_use; /* the level, less 1, whose tiles are at TILE_FACE_IN_PLAY */

static void swap(void) {
    if (in_use) {
        screen_swap_tiles(spare_faces + (size_t)(uint8_t)(in_use - 1) * OWN_BYTES,
                          TILE_FACE_IN_PLAY, FACE_OWN_TILES);
    }
}

void face_fetch(void) {
    if (face_level != in_use) {
        swap();
        in_use = face_level;
        swap();
    }
    face_tile = TILE_FACE_IN_PLAY;
}

void face_draw(uint8_t mood) {
    static uint8_t codes[FACE_WIDTH * FACE_HEIGHT];
    uint8_t at;

    for (at = 0; at != FACE_OWN_TILES; ++at) {
        codes[at] = face_tile;
        ++face_tile;
    }
    at = chins[face_level];
    codes[FACE_OWN_TILES] = at;
    ++at;
    codes[FACE_OWN_TILES + 2] = at;
    ++at;
    codes[FACE_OWN_TILES + 1] = (uint8_t)(at + mood);
    screen_colour = colours[face_level];
    screen_picture(codes, FACE_WIDTH, FACE_HEIGHT);
}
