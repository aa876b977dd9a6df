#include "quoridor/core/random_maze.h"

#include "quoridor/core/random_game.h"

static Move walls[MAX_WALLS];

static Move add_wall(void) {
    Move wall;

    do {
        wall = (Move)(FIRST_VERTICAL + random_below(2 * SLOT_COUNT));
    } while (judge_move(wall) != MOVE_LEGAL);
    toggle_wall(wall);
    return wall;
}

static void add_walls(uint8_t count) {
    Move wall;

    position_reset();
    while (count != 0) {
        --count;
        wall = add_wall();
        walls[count] = wall;
    }
}

static void empty_hands(void) {
    position.walls_left[RED] = position.walls_left[BLUE] = 0;
}

static uint8_t both_distances(void) {
    uint8_t red = shortest_distance(RED);

    return (uint8_t)(red + shortest_distance(BLUE));
}

void build_maze(uint8_t wall_count) {
    add_walls(wall_count);
    empty_hands();
}

void build_long_maze(uint16_t tries) {
    uint8_t i;
    uint8_t before;
    Move wall;

    add_walls(MAX_WALLS);
    for (; tries != 0; --tries) {
        before = both_distances();
        i = random_below(MAX_WALLS);
        toggle_wall(walls[i]);
        wall = add_wall();
        if (both_distances() >= before) {
            walls[i] = wall;
        } else {
            toggle_wall(wall);
            toggle_wall(walls[i]);
        }
    }
    empty_hands();
}

void scatter_pawns(void) {
    do {
        position.pawn[RED] = random_below(SQUARE_COUNT);
        position.pawn[BLUE] = random_below(SQUARE_COUNT);
        position.mover = random_below(2);
    } while (position_settle() != POSITION_OK || winner() != NOBODY || find_pawn_moves() == 0);
}
