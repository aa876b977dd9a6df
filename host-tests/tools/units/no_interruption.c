#include "quoridor/engine/engine.h"

bool engine_interrupted(void) {
    return false;
}
