#ifndef SMALL_GAME_POINTER_AREA_H
#define SMALL_GAME_POINTER_AREA_H

#include "pointer.h"
#include "small-game/markers.h"

static inline bool area_has_pointer(void) {
    return (unsigned)(pointer.x / CELL_PIXELS - area.column) < area.width &&
           (unsigned)(pointer.y / CELL_PIXELS - area.row) < area.height;
}

#endif
