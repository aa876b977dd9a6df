#include "quoridor/rules/edit.h"

#include "quoridor/rules/position.h"

static uint8_t spare_walls(void) {
    return (uint8_t)(MAX_WALLS - walls_on_board() - position.walls_left[RED] -
                     position.walls_left[BLUE]);
}

void edit_pawn(uint8_t player, uint8_t square) {
    position.pawn[player] = square;
    position_settle();
}

void edit_wall(Move wall) {
    uint8_t fuller = position.walls_left[BLUE] > position.walls_left[RED];

    if (has_wall(wall)) {
        ++position.walls_left[OPPONENT(fuller)];
    } else if (!spare_walls()) {
        --position.walls_left[fuller];
    }
    toggle_wall(wall);
    position_settle();
}

void edit_hand(uint8_t player, bool is_more, uint8_t most) {
    uint8_t count = position.walls_left[player];
    uint8_t limit = (uint8_t)(count + spare_walls());

    if (limit > most) {
        limit = most;
    }
    if (is_more) {
        count = count < limit ? (uint8_t)(count + 1) : 0;
    } else {
        count = count ? (uint8_t)(count - 1) : limit;
    }
    position.walls_left[player] = count;
    position_settle();
}

void edit_pass_turn(void) {
    position.mover = OPPONENT(position.mover);
    position_settle();
}
