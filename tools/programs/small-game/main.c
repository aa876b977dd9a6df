/* The commands of corridor --game NAME, for whichever small game is linked. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"
#include "play/play.h"
#include "small-game/read_game.h"
#include "small-game/small_game.h"
#include "small-game/small_program.h"

static const Option level_option = {"level", small_game_levels, "the default is the strongest"};
static const Option seed_option = {"seed", "N",
                                   "varies the play; the low 16 bits count (default 1)"};

static void print_moves(const uint8_t *moves, unsigned count) {
    for (unsigned i = 0; i < count; ++i) {
        printf("%s%s", i ? " " : "", game_format_move(moves[i]));
    }
    putchar('\n');
}

static int check(const Arguments *arguments) {
    const Transcript *written = read_small_game(arguments, arguments->operands[0]);

    print_moves(record.moves, record.length);
    puts(small_game_status(written));
    puts(game_format_position());
    return EXIT_SUCCESS;
}

static int moves(const Arguments *arguments) {
    uint8_t legal[GAME_FIRST_NON_MOVE];
    unsigned count = 0;

    read_small_game(arguments, arguments->operands[0]);
    for (uint8_t move = 0; move < GAME_FIRST_NON_MOVE; ++move) {
        if (!game_refusal(move)) {
            legal[count++] = move;
        }
    }
    print_moves(legal, count);
    return EXIT_SUCCESS;
}

static int perft(const Arguments *arguments) {
    uint32_t depth = parse_number(arguments, "DEPTH", arguments->operands[0], 0, MAX_PERFT_DEPTH);

    game_set_start("");
    if (arguments->operands[1]) {
        read_small_game(arguments, arguments->operands[1]);
    }
    printf("%" PRIu64 "\n", depth && game_outcome() != OUTCOME_NONE ? 0 : count_leaves(depth));
    return EXIT_SUCCESS;
}

static int best(const Arguments *arguments) {
    uint32_t level = option_number(arguments, &level_option, 1, game_level_count, game_level_count);
    uint32_t seed = option_number(arguments, &seed_option, 0, UINT32_MAX, 1);

    read_small_game(arguments, arguments->operands[0]);
    if (game_outcome() != OUTCOME_NONE) {
        fail_with(arguments->operands[0], &(Problem){0, "no move to make: the game is over"});
    }
    puts(game_format_move(game_choose_move((uint8_t)level, (uint16_t)seed)));
    return EXIT_SUCCESS;
}

static int play(const Arguments *arguments) {
    if (arguments->operands[0]) {
        const Transcript *written = read_small_game(arguments, arguments->operands[0]);
        Record read = record;

        play_set_record(written, read.start, read.moves);
    }
    return play_in_terminal();
}

static const Command check_command = {
    "check",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check that a record is a legal game.",
    .details = "Prints three lines: the moves, the result, and the position.",
    .options = {&from_option},
    .run = check,
};

static const Command moves_command = {
    "moves",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List the legal moves at the end of a record.",
    .options = {&from_option},
    .run = moves,
};

static const Command perft_command = {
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

static const Command best_command = {
    "best",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the computer's move at the end of a record.",
    .details = "The same game, level and seed give the same move here and on the C64.",
    .options = {&level_option, &seed_option, &from_option},
    .run = best,
};

static const Command terminal_play_command = {
    "play",
    "[FILE]",
    .max_operands = 1,
    .summary = play_summary,
    .details = play_details,
    .options = {&from_option},
    .run = play,
};

int main(int argc, char **argv) {
    const Command *const commands[] = {&check_command,
                                       &moves_command,
                                       &perft_command,
                                       &best_command,
                                       &terminal_play_command,
                                       small_game_notation.diagram,
                                       NULL};
    const Program program = {small_game_option, small_game_summary, commands};

    return run_program(&program, argc, argv);
}
