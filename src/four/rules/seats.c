#include "quoridor/rules/board.h"

#define GOAL(player) (1 << (player))
#define RANK(goals)                                                                                \
    (goals) | GOAL(PURPLE), goals, goals, goals, goals, goals, goals, goals, (goals) | GOAL(GREEN)

const uint8_t goals_at[SQUARE_COUNT] = {RANK(GOAL(BLUE)), RANK(0), RANK(0), RANK(0),        RANK(0),
                                        RANK(0),          RANK(0), RANK(0), RANK(GOAL(RED))};

uint8_t line_to_goal(uint8_t player, uint8_t square) {
    if (player & 1) {
        return move_rank[square];
    }
    return move_file[square];
}

uint8_t steps_made(uint8_t player, uint8_t square) {
    uint8_t steps = line_to_goal(NEXT_PLAYER(player), square);

    if (player >= BLUE) {
        return (uint8_t)(BOARD_SIZE - 1 - steps);
    }
    return steps;
}
