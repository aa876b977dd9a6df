/* Runs the core alike on the PC and in sim65, for the tests and the benchmark.
 *
 *   probe perft SFEN DEPTH    leaves at depth 1 or 2
 *   probe solve SFEN PLIES    the mating line; with 0 plies it only sets the position up
 *   probe answer SFEN N       plays the Nth check, and looks for an escape as in a mate in 7
 *   probe walk SFEN PLIES     a checksum of all that the rules say along a random game
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/solver/mate.h"

static Move moves[MAX_MOVES], replies[MAX_MOVES];
static uint16_t sum;

bool mate_report(uint8_t plies, uint8_t progress) {
    (void)plies;
    (void)progress;
    return false;
}

static void perft(uint16_t depth) {
    const Move *move, *end;
    unsigned long leaves;
    uint8_t taken;

    end = list_moves(moves);
    leaves = 0;
    for (move = moves; move != end; ++move) {
        taken = make_move(*move);
        leaves += depth == 1 ? 1 : (unsigned)(list_moves(replies) - replies);
        unmake_move(*move, taken);
    }
    printf("%lu\n", leaves);
}

static void solve(uint8_t limit) {
    uint8_t length, ply;

    length = mate_length(limit);
    if (length <= limit && mate_line(moves, length)) {
        for (ply = 0; ply != length; ++ply) {
            fputs(move_to_text(moves[ply]), stdout);
            putchar(ply + 1 == length ? '\n' : ' ');
        }
    }
}

/* Prints "mates", "escapes", or nothing if there are not so many checks. */
static void answer(uint16_t number) {
    if (number && moves + number <= list_checks(moves)) {
        make_move(moves[number - 1]);
        puts(mate_length(6) <= 6 ? "mates" : "escapes");
    }
}

static void add(uint16_t value) {
    sum = (uint16_t)(sum * 31 + value);
}

static uint16_t add_list(const Move *end) {
    const Move *move;

    for (move = moves; move != end; ++move) {
        add(*move);
    }
    return (uint16_t)(end - moves);
}

/* Every other move is a check, where there is one. */
static void walk(uint16_t plies) {
    uint16_t count;
    Move move;

    for (; plies; --plies) {
        if (is_in_check()) {
            add(has_evasion());
            add_list(list_evasions(moves));
        }
        count = position.enemy_king ? add_list(list_checks(moves)) : 0;
        if (!count || plies & 2) {
            count = add_list(list_moves(moves));
        }
        if (!count) {
            break;
        }
        move = moves[sum % count];
        add(judge_problem_move(move ^ PROMOTES));
        unmake_move(move, make_move(move));
        make_move(move);
    }
    printf("%u %s\n", sum, position_to_sfen());
}

int main(int argc, char **argv) {
    uint16_t number;

    if (argc != 4 || position_from_sfen(argv[2])) {
        return EXIT_FAILURE;
    }
    number = (uint16_t)strtoul(argv[3], NULL, 10);
    if (strcmp(argv[1], "perft") == 0) {
        perft(number);
    } else if (strcmp(argv[1], "solve") == 0) {
        solve((uint8_t)number);
    } else if (strcmp(argv[1], "answer") == 0) {
        answer(number);
    } else {
        walk(number);
    }
    return EXIT_SUCCESS;
}
