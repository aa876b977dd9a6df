/* check, moves and perft. */
#include <inttypes.h>
#include <stdlib.h>

#include "corridor/commands.h"
#include "quoridor/notation/position_text.h"

#define MAX_PERFT_DEPTH 20

static int check(const Arguments *arguments) {
    const GameRecord *game = read_game(arguments, arguments->operands[0]);
    char text[POSITION_TEXT_SIZE];

    write_move_list(stdout, game->moves, game->count);
    position_to_text(text);
    printf("\n%s\n%s\n", game_record_status(game), text);
    return EXIT_SUCCESS;
}

const Command check_command = {
    "check",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check that a record is a legal game.",
    .details = "Prints three lines: the moves in modern notation, the result, and the position.",
    .options = {&from_option},
    .run = check,
};

static int moves(const Arguments *arguments) {
    Move legal[MAX_LEGAL_MOVES];

    read_game(arguments, arguments->operands[0]);
    write_move_list(stdout, legal, list_legal_moves(legal));
    putchar('\n');
    return EXIT_SUCCESS;
}

const Command moves_command = {
    "moves",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List the legal moves at the end of a record.",
    .options = {&from_option},
    .run = moves,
};

// NOLINTNEXTLINE(misc-no-recursion)
static uint64_t count_leaves(uint32_t depth) {
    Move legal[MAX_LEGAL_MOVES];
    uint8_t count = list_legal_moves(legal);
    uint64_t leaves = 0;

    if (depth <= 1) {
        return depth ? count : 1;
    }
    for (uint8_t i = 0; i < count; ++i) {
        uint8_t from = make_move(legal[i]);

        leaves += count_leaves(depth - 1);
        unmake_move(legal[i], from);
    }
    return leaves;
}

static int perft(const Arguments *arguments) {
    uint32_t depth = parse_number(arguments, "DEPTH", arguments->operands[0], 0, MAX_PERFT_DEPTH);

    position_reset();
    if (arguments->operands[1]) {
        read_game(arguments, arguments->operands[1]);
    }
    printf("%" PRIu64 "\n", count_leaves(depth));
    return EXIT_SUCCESS;
}

const Command perft_command = {
    "perft",
    "DEPTH [FILE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Count the lines of play of DEPTH moves.",
    .details =
        "Counts from the end of the record, or from the start. While walls are in hand, each\n"
        "further move takes about 120 times as long.",
    .options = {&from_option},
    .run = perft,
};
