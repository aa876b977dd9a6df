/* Animal Shogi's perft on the 6502, where nothing may recurse. */
#include <stdio.h>
#include <stdlib.h>

#include "animal-shogi/rules.h"

#define DEEPEST 6

static const uint32_t expected[DEEPEST] = {4, 17, 123, 976, 8122, 71677};

static uint32_t leaves[DEEPEST];
static uint8_t next_moves[DEEPEST], move_ends[DEEPEST];
static uint8_t ply;

static void open_node(void) {
    next_moves[ply] = move_list_end;
    if (winner() == NOBODY) {
        list_moves(LIST_ALL);
    }
    move_ends[ply] = move_list_end;
    leaves[ply] += (uint8_t)(move_list_end - next_moves[ply]);
}

int main(void) {
    position_reset();
    open_node();
    for (;;) {
        if (ply != DEEPEST - 1 && next_moves[ply] != move_ends[ply]) {
            make_move(move_list[next_moves[ply]]);
            ++next_moves[ply];
            ++ply;
            open_node();
        } else if (ply) {
            unmake_move();
            --ply;
            move_list_end = move_ends[ply];
        } else {
            break;
        }
    }
    for (; ply != DEEPEST; ++ply) {
        printf("Animal Shogi perft %u on the 6502: %lu\n", ply + 1, (unsigned long)leaves[ply]);
        if (leaves[ply] != expected[ply]) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
