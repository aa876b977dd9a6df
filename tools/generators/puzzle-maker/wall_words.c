#include "puzzle-maker/wall_words.h"

#include <stdio.h>
#include <stdlib.h>

#define LAST_SLOT (BOARD_SIZE - 2)

static bool touches_pawn(Move wall, uint8_t player) {
    uint8_t square = position.pawn[player];

    return (unsigned)(move_file[square] - move_file[wall]) <= 1 &&
           (unsigned)(move_rank[square] - move_rank[wall]) <= 1;
}

static const char *side_of_pawn(Move wall, uint8_t player) {
    bool is_north = move_rank[wall] == move_rank[position.pawn[player]];

    if (!IS_HORIZONTAL(wall)) {
        return "beside";
    }
    return is_north == (player == RED) ? "just ahead of" : "just behind";
}

static bool is_near_goal(Move wall, uint8_t player) {
    return abs(2 * move_rank[wall] + 1 - 2 * goal_rank[player]) <= 3;
}

void print_wall_words(Move wall) {
    uint8_t own = position.mover;
    uint8_t other = OPPONENT(own);
    const char *name = other == RED ? "Red" : "Blue";

    fputs(IS_HORIZONTAL(wall) ? "a flat wall " : "an upright wall ", stdout);
    if (touches_pawn(wall, own)) {
        printf("%s you", side_of_pawn(wall, own));
    } else if (touches_pawn(wall, other)) {
        printf("%s %s", side_of_pawn(wall, other), name);
    } else if (is_near_goal(wall, own)) {
        fputs("near your goal", stdout);
    } else if (is_near_goal(wall, other)) {
        printf("near %s's goal", name);
    } else if (move_file[wall] <= 1 || move_file[wall] >= LAST_SLOT - 1) {
        fputs("near one side", stdout);
    } else {
        fputs("in mid-board", stdout);
    }
}
