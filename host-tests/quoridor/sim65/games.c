/* games LEVEL SEED PLIES: the engine plays itself, and each move is printed with the search behind
 * it. Built natively and for sim65, and the two must print the same. */
#include <stdio.h>
#include <stdlib.h>

#include "playout/playout.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"

#define MAX_PLIES 200

static Playout playout;

bool engine_interrupted(void) {
    return false;
}

static uint16_t number(const char *text) {
    return (uint16_t)strtol(text, NULL, 10);
}

static void print_search(Move move) {
    printf("%s score %u depth %u nodes %u\n", move_to_text(move), engine_status.score,
           engine_status.depth, engine_status.nodes);
}

int main(int argc, char **argv) {
    if (argc != 4 || number(argv[3]) > MAX_PLIES) {
        puts("usage: games LEVEL SEED PLIES (at most 200)");
        return EXIT_FAILURE;
    }
    playout_begin(&playout);
    play_out(&playout, number(argv[3]), (uint8_t)number(argv[1]), number(argv[2]), print_search);
    return EXIT_SUCCESS;
}
