/* quoridor/rules/position.h for four pawns. The hash stays 0. */
#include "quoridor/rules/position.h"

#include <string.h>

#include "quoridor/rules/walls.h"
#include "quoridor/rules/wave.h"

#define IS_HOME(player) IS_IN_GOAL(GOAL_OF(player), position.pawn[player])

void position_reset(void) {
    static const uint8_t starts[PAWN_COUNT] = {SQUARE_AT(4, 0), SQUARE_AT(0, 4), SQUARE_AT(4, 8),
                                               SQUARE_AT(8, 4)};

    empty_board();
    memcpy(position.pawn, starts, PAWN_COUNT);
    memset(position.walls_left, WALLS_EACH, PAWN_COUNT);
}

PositionFault position_settle(void) {
    uint16_t walls = walls_on_board();
    uint8_t pawns_home = 0;
    uint8_t player;

    for (player = 0; player != PAWN_COUNT; ++player) {
        if (position.pawn[player] >= SQUARE_COUNT || position.mover >= PAWN_COUNT) {
            return POSITION_OFF_BOARD;
        }
        if (memchr(position.pawn, position.pawn[player], player)) {
            return POSITION_SAME_SQUARE;
        }
        walls += position.walls_left[player];
        if (IS_HOME(player)) {
            ++pawns_home;
        }
    }
    if (walls > MAX_WALLS) {
        return POSITION_TOO_MANY_WALLS;
    }
    player = sealed_player();
    if (player != NOBODY) {
        return (PositionFault)(POSITION_RED_SEALED + player);
    }
    if (pawns_home > 1) {
        return POSITION_BOTH_HOME;
    }
    return POSITION_OK;
}

void toggle_wall(Move wall) {
    toggle_lanes(wall);
    toggle_edges(wall);
}

uint8_t make_move(Move move) {
    uint8_t mover = position.mover;
    uint8_t from = position.pawn[mover];

    if (!IS_WALL(move)) {
        position.pawn[mover] = move;
    } else if (!IS_PASS(move)) {
        toggle_wall(move);
        --position.walls_left[mover];
    }
    position.mover = NEXT_PLAYER(mover);
    return from;
}

void unmake_move(Move move, uint8_t from) {
    uint8_t mover = PREVIOUS_PLAYER(position.mover);

    position.mover = mover;
    position.pawn[mover] = from;
    if (IS_WALL(move) && !IS_PASS(move)) {
        toggle_wall(move);
        ++position.walls_left[mover];
    }
}

uint8_t winner(void) {
    uint8_t player;

    for (player = 0; player != NOBODY && !IS_HOME(player); ++player) {
    }
    return player;
}
