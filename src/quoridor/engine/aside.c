/* The C twin of aside.s. */
#include "quoridor/engine/aside.h"

#include <string.h>

Position position_aside;

void exchange_positions(void) {
    Position kept;

    memcpy(&kept, &position, sizeof kept);
    memcpy(&position, &position_aside, sizeof kept);
    memcpy(&position_aside, &kept, sizeof kept);
}
