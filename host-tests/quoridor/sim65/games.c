/* games LEVEL SEED PLIES: the engine plays itself, and each move is printed with the search behind
 * it. Built natively and for sim65, and the two must print the same. */
#include <stdio.h>
#include <stdlib.h>

#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/rules/rules.h"

#define MAX_PLIES 200

static Position start;
static Move moves[MAX_PLIES];
static PlayedGame game = {&start, moves, 0};

bool engine_interrupted(void) {
    return false;
}

static uint16_t number(const char *text) {
    return (uint16_t)strtol(text, NULL, 10);
}

int main(int argc, char **argv) {
    uint16_t plies;
    Move move;

    if (argc != 4 || number(argv[3]) > MAX_PLIES) {
        puts("usage: games LEVEL SEED PLIES (at most 200)");
        return EXIT_FAILURE;
    }
    plies = number(argv[3]);
    position_reset();
    start = position;
    while (game.count != plies && winner() == NOBODY &&
           count_occurrences(&game) < REPETITIONS_FOR_DRAW) {
        move = engine_choose(&game, (uint8_t)number(argv[1]), number(argv[2]));
        printf("%s score %u depth %u nodes %u\n", move_to_text(move), engine_status.score,
               engine_status.depth, engine_status.nodes);
        moves[game.count] = move;
        ++game.count;
        make_move(move);
    }
    return EXIT_SUCCESS;
}
