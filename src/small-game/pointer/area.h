#ifndef SMALL_GAME_POINTER_AREA_H
#define SMALL_GAME_POINTER_AREA_H

#include "pointer.h"
#include "small-game/markers.h"

static inline Box area_box(void) {
    return (Box){(int16_t)(area.column * CELL_PIXELS), (int16_t)(area.row * CELL_PIXELS),
                 (int16_t)(area.width * CELL_PIXELS), (int16_t)(area.height * CELL_PIXELS)};
}

#endif
