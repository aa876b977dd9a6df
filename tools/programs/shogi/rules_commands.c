/* check, moves and perft. */
#include <inttypes.h>
#include <stdlib.h>

#include "shogi/commands.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/record.h"
#include "shogi/rules/lists.h"

#define MAX_PERFT_DEPTH 12

static int check(const Arguments *arguments) {
    const Transcript *written = read_record(arguments->operands[0]);

    for (unsigned i = 0; i < written->move_count; ++i) {
        printf("%s%s", i ? " " : "", move_to_text(written->moves[i].move));
    }
    printf("\n%s\n%s\n", status_text(), position_to_sfen());
    return EXIT_SUCCESS;
}

const Command check_command = {
    "check",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check a record by the rules of shogi.",
    .details = "A record is USI moves, after a line of SFEN or a Position tag if it has one.\n"
               "Prints three lines: the moves, the result, and the position.",
    .run = check,
};

static int moves(const Arguments *arguments) {
    Move list[MAX_MOVES];

    read_record(arguments->operands[0]);
    write_moves(stdout, list, (unsigned)(list_moves(list) - list));
    putchar('\n');
    return EXIT_SUCCESS;
}

const Command moves_command = {
    "moves",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List the legal moves at the end of a record, checks or not.",
    .run = moves,
};

// NOLINTNEXTLINE(misc-no-recursion): MAX_PERFT_DEPTH bounds it
static uint64_t count_leaves(uint32_t depth) {
    Move list[MAX_MOVES];
    const Move *end = list_moves(list);
    uint64_t count = 0;

    if (depth == 1) {
        return (uint64_t)(end - list);
    }
    for (const Move *move = list; move < end; ++move) {
        uint8_t taken = make_move(*move);

        count += count_leaves(depth - 1);
        unmake_move(*move, taken);
    }
    return count;
}

static int perft(const Arguments *arguments) {
    uint32_t depth = parse_number(arguments, "DEPTH", arguments->operands[0], 0, MAX_PERFT_DEPTH);

    position_from_sfen(START_SFEN);
    if (arguments->operands[1]) {
        read_record(arguments->operands[1]);
    }
    printf("%" PRIu64 "\n", depth ? count_leaves(depth) : 1);
    return EXIT_SUCCESS;
}

const Command perft_command = {
    "perft",
    "DEPTH [FILE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Count the lines of play of DEPTH moves.",
    .details = "Counts from the end of the record, or from the start.",
    .run = perft,
};
