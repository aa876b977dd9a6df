/* What the C64's video chip would be given. screen.c and sprites.c fill it in; video.c draws it. */
#ifndef WEB_VIDEO_H
#define WEB_VIDEO_H

#include <stdint.h>

#include "screen.h"

typedef struct {
    int16_t x, y; /* in pixels */
    uint8_t shape, colour;
} ShownSprite;

typedef struct {
    uint8_t codes[SCREEN_ROWS][SCREEN_COLUMNS];
    uint8_t colours[SCREEN_ROWS][SCREEN_COLUMNS];
    ShownSprite sprites[SCREEN_SPRITES];
    uint16_t tile_swaps;
} Video;

extern Video video;

#endif
