#include "quoridor/engine/engine.h"
#include "quoridor/game/played.h"
#include "shell/core/record.h"

uint8_t game_choose_move(uint8_t level, uint16_t seed) {
    played.count = record_ply;
    return engine_choose(&played, level, seed);
}

void game_search_hint(uint8_t level) {
    if (!engine_status.depth) {
        engine_analyse(level, engine_status.best);
    }
}
