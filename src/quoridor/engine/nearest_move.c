#include "quoridor/engine/nearest_move.h"

#include "quoridor/rules/moves.h"
#include "quoridor/rules/position.h"
#include "quoridor/rules/route.h"

uint8_t distance_after(Move move, uint8_t player) {
    uint8_t from = make_move(move);
    uint8_t distance = shortest_distance(player);

    unmake_move(move, from);
    return distance;
}

Move nearest_pawn_move(void) {
    uint8_t least = NO_ROUTE;
    uint8_t distance, i;
    Move move;
    Move nearest = NO_MOVE;

    for (i = find_pawn_moves(); i != 0;) {
        --i;
        move = pawn_moves[i];
        distance = distance_after(move, position.mover);
        if (distance <= least) {
            least = distance;
            nearest = move;
        }
    }
    return nearest;
}
