/* Plays MOVES from the start in sim65, then does one thing whose cycles are wanted:
 *   probe nothing  0     0    MOVES
 *   probe distance CALLS 0    MOVES   that many calls for each player
 *   probe glance   CALLS 0    MOVES   evaluations by the tables alone
 *   probe evaluate CALLS 0    MOVES   and with the network
 *   probe wall     CALLS 0    MOVES   and with two more walls, of which one joins the sums
 *   probe search   LEVEL SEED MOVES
 * A position string may stand for MOVES. The cost of the thing is the difference from doing
 * nothing. Prints both distances, the nodes searched, and the walls that the player not to move
 * has. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/engine/engine.h"
#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/network.h"
#include "quoridor/engine/node.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"

#define MAX_PLIES 200

static Position start;
static Move moves[MAX_PLIES];
static PlayedGame game = {&start, moves, 0};

bool engine_interrupted(void) {
    return false;
}

static void play(char *names) {
    const char *name;
    Move move;

    if (position_from_text(names) == NULL) {
        start = position;
        return;
    }
    position_reset();
    start = position;
    for (name = strtok(names, " "); name && game.count != MAX_PLIES; name = strtok(NULL, " ")) {
        move = move_from_text(name);
        moves[game.count] = move;
        ++game.count;
        make_move(move);
    }
}

static void repeat_evaluation(char kind, uint8_t calls) {
    node_set_root();
    evaluate();
    for (; calls != 0; --calls) {
        is_judged[0] = kind == 'g';
        if (kind == 'w') {
            network_add_wall(FIRST_VERTICAL);
            network_add_wall(FIRST_HORIZONTAL);
        }
        evaluate();
        if (kind == 'w') {
            network_remove_wall();
            network_remove_wall();
        }
    }
}

int main(int argc, char **argv) {
    uint8_t amount;
    uint16_t seed;

    if (argc != 5) {
        puts("usage: probe nothing|distance|glance|evaluate|wall|search AMOUNT SEED MOVES");
        return EXIT_FAILURE;
    }
    amount = (uint8_t)strtol(argv[2], NULL, 10);
    seed = (uint16_t)strtol(argv[3], NULL, 10);
    play(argv[4]);
    if (argv[1][0] == 'd') {
        for (; amount != 0; --amount) {
            shortest_distance(RED);
            shortest_distance(BLUE);
        }
    } else if (argv[1][0] == 's') {
        engine_choose(&game, amount, seed);
    } else if (argv[1][0] != 'n') {
        repeat_evaluation(argv[1][0], amount);
    }
    printf("%u %u %u %u\n", shortest_distance(RED), shortest_distance(BLUE), engine_status.nodes,
           position.walls_left[OPPONENT(position.mover)]);
    return EXIT_SUCCESS;
}
