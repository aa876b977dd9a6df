/* What the tests' screen and sound hold. Both compilers can build them. */
#ifndef SCRIPTED_DISPLAY_H
#define SCRIPTED_DISPLAY_H

#include <stdint.h>

#include "screen.h"
#include "sound.h"

typedef struct {
    uint8_t code;
    uint8_t colour;
} Cell;

typedef struct {
    uint8_t shape;
    uint8_t colour;
    uint8_t motion;
    int16_t x; /* in pixels */
    int16_t y;
} Sprite;

typedef struct {
    Cell cells[SCREEN_ROWS][SCREEN_COLUMNS];
    Sprite sprites[SCREEN_SPRITES];
} Display;

extern Display display;

/* If it is set, it is told of each cell that is about to be given a tile. */
extern void (*display_watcher)(uint8_t column, uint8_t row, uint8_t code);

/* Without trailing spaces, in a buffer that the next call reuses. A pointer tile reads '>', a tick
 * '*', and a bar's tiles '#' and '.'. */
const char *display_text(uint8_t row);

/* The parts of the tune that is playing, or NULL. */
extern const uint8_t *tune_parts[2];

extern uint16_t sounds_played[SOUND_EFFECTS];

#endif
