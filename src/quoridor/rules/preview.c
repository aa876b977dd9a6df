#include "quoridor/rules/preview.h"

#include "quoridor/rules/wave.h"

uint8_t preview_step(uint8_t player, uint8_t square) {
    uint8_t home = position.pawn[player];
    uint8_t distance;

    position.pawn[player] = square;
    distance = shortest_distance(player);
    position.pawn[player] = home;
    return distance;
}

uint8_t preview_distance(Move wall, uint8_t player) {
    uint8_t distance;

    toggle_lanes(wall);
    distance = shortest_distance(player);
    toggle_lanes(wall);
    return distance;
}

static void toggle_any(Move wall) {
    if (wall != NO_MOVE) {
        toggle_wall(wall);
    }
}

uint8_t preview_route(Move wall, uint8_t player, uint8_t *squares) {
    uint8_t length;

    toggle_any(wall);
    length = shortest_route(player, squares);
    toggle_any(wall);
    return length;
}
