/* check, moves, perft and best. */
#include <inttypes.h>
#include <stdlib.h>

#include "commands/commands.h"

/* No game has more legal moves. */
#define MOST_MOVES 1024

void write_moves(FILE *out, const GameMove *moves, unsigned count) {
    for (unsigned i = 0; i < count; ++i) {
        fprintf(out, "%s%s", i ? " " : "", game_format_move(moves[i]));
    }
}

static int check(const Arguments *arguments) {
    const Transcript *written = read_game(arguments, arguments->operands[0]);

    write_moves(stdout, record.moves, record.length);
    printf("\n%s\n", status_in_words(written));
    puts(pc_game.position());
    return EXIT_SUCCESS;
}

const Command check_command = {
    "check",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check that a record is a legal game.",
    .details = "Prints three lines: the moves in our notation, the result, and the position.",
    .options = {&from_option},
    .run = check,
};

static GameMove *try_every_move(GameMove *legal) {
    for (GameMove move = 0; move < GAME_FIRST_NON_MOVE; ++move) {
        if (!game_refusal(move)) {
            *legal++ = move;
        }
    }
    return legal;
}

static int moves(const Arguments *arguments) {
    GameMove legal[MOST_MOVES];
    const GameMove *end;

    read_game(arguments, arguments->operands[0]);
    end = (pc_game.list_moves ? pc_game.list_moves : try_every_move)(legal);
    write_moves(stdout, legal, (unsigned)(end - legal));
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

static int perft(const Arguments *arguments) {
    uint32_t depth =
        parse_number(arguments, "DEPTH", arguments->operands[0], 0, game_deepest_count);

    read_game(arguments, arguments->operands[1]);
    printf("%" PRIu64 "\n", depth && board_outcome() != OUTCOME_NONE ? 0 : count_leaves(depth));
    return EXIT_SUCCESS;
}

const Command perft_command = {
    "perft",
    "DEPTH [FILE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Count the lines of play of DEPTH moves.",
    .details = "Counts from the end of the record, or from the start. A win ends a line; a\n"
               "repetition within the count does not.",
    .options = {&from_option},
    .run = perft,
};

#ifndef GAME_IS_PUZZLES_ONLY

static int best(const Arguments *arguments) {
    uint8_t level = level_of(arguments);
    uint16_t seed = seed_of(arguments);

    read_game(arguments, arguments->operands[0]);
    if (game_outcome() != OUTCOME_NONE) {
        fail_with(arguments->operands[0], &(Problem){0, "no move to make: the game is over"});
    }
    puts(game_format_move(game_choose_move(level, seed)));
    return EXIT_SUCCESS;
}

const Command best_command = {
    "best",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the computer's move at the end of a record.",
    .details = "The same game, level and seed give the same move here and on the C64.",
    .options = {&level_option, &seed_option, &from_option},
    .run = best,
};

#endif
