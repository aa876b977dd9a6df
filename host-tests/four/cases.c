/* Checks every row of cases/four-players.tsv, read from standard input, and the leaf counts. It
 * runs natively and on the 6502. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "four/notation/turn_text.h"
#include "quoridor/rules/rules.h"

#define ROWS 68

static char row[1200];
static Move legal[MAX_LEGAL_MOVES];

static bool plays(char *moves) {
    const char *word;
    Move move;

    position_reset();
    for (word = strtok(moves, " "); word; word = strtok(NULL, " ")) {
        move = turn_from_text(word);
        if (judge_move(move) != MOVE_LEGAL) {
            return false;
        }
        make_move(move);
    }
    return true;
}

static bool are_the_legal_moves(char *moves) {
    uint8_t count = list_legal_moves(legal);
    uint8_t listed = 0;
    uint8_t steps = 0;
    const char *word;
    Move move;

    for (word = strtok(moves, " \n"); word; word = strtok(NULL, " \n")) {
        move = turn_from_text(word);
        if (!memchr(legal, move, count)) {
            return false;
        }
        ++listed;
        if (!IS_WALL(move)) {
            ++steps;
        }
    }
    return listed == count && find_pawn_moves() == steps;
}

static uint16_t count_second_moves(void) {
    static Move firsts[MAX_LEGAL_MOVES];
    uint8_t count = list_legal_moves(firsts);
    uint16_t leaves = 0;
    uint8_t from;

    while (count != 0) {
        --count;
        from = make_move(firsts[count]);
        leaves += list_legal_moves(legal);
        unmake_move(firsts[count], from);
    }
    return leaves;
}

int main(void) {
    unsigned rows = 0;
    char *moves;
    char *expected;

    while (fgets(row, sizeof row, stdin)) {
        if (strncmp(row, "kind\t", 5) == 0) {
            continue;
        }
        ++rows;
        strtok(row, "\t");
        moves = strtok(NULL, "\t");
        expected = strtok(NULL, "\t");
        if (!expected || !plays(moves) || !are_the_legal_moves(expected)) {
            printf("case %u (%s) differs\n", rows, row);
            return EXIT_FAILURE;
        }
    }
    position_reset();
    if (rows != ROWS || list_legal_moves(legal) != 131 || count_second_moves() != 16677) {
        puts("cases are missing, or a leaf count differs");
        return EXIT_FAILURE;
    }
    printf("%u four-player cases and the leaf counts agree\n", rows);
    return EXIT_SUCCESS;
}
