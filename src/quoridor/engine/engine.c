/* The order in which the engine's parts are asked for a move. */
#include "quoridor/engine/engine.h"

#include "quoridor/engine/beginner.h"
#include "quoridor/engine/book.h"
#include "quoridor/engine/deepen.h"
#include "quoridor/engine/habits.h"
#include "quoridor/engine/level.h"
#include "quoridor/engine/node.h"

Move engine_choose(const PlayedGame *game, uint8_t level, uint16_t seed) {
    Move move;

    if (!level_begin_choice(level, seed)) {
        return engine_status.best;
    }
    if (level >= LEVEL_HASTY && level <= LEVEL_BOLD) {
        return habit_choose(level);
    }
    if (level_now == BEGINNER) {
        move = beginners_wall();
        if (move != NO_MOVE) {
            engine_status.best = move;
        }
        search_order.only = engine_status.best;
        node_set_root();
    } else {
        move = book_move(game);
        if (move != NO_MOVE) {
            engine_status.best = move;
            return move;
        }
    }
    return level_choose(game);
}
