/* The commands of corridor --game NAME, for whichever small game is linked. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/program.h"
#include "commands/options.h"
#include "play/play.h"
#include "small-game/read_game.h"
#include "small-game/small_game.h"
#include "small-game/small_program.h"

static const Option level_option = {"level", small_game_levels, "the default is the strongest"};

static const char *format(uint16_t move) {
    return game_format_move((GameMove)move);
}

static unsigned list_legal(uint16_t *moves) {
    unsigned count = 0;

    for (uint8_t move = 0; move < GAME_FIRST_NON_MOVE; ++move) {
        if (!game_refusal(move)) {
            moves[count++] = move;
        }
    }
    return count;
}

static uint64_t count_lines(uint32_t depth) {
    return game_outcome() == OUTCOME_NONE ? count_leaves(depth) : 0;
}

const Referee referee = {read_small_game, small_game_status, game_format_position, format,
                         list_legal,      count_lines,       MAX_PERFT_DEPTH};

static int best(const Arguments *arguments) {
    uint32_t level = option_number(arguments, &level_option, 1, game_level_count, game_level_count);
    uint16_t seed = seed_of(arguments);

    read_small_game(arguments, arguments->operands[0]);
    if (game_outcome() != OUTCOME_NONE) {
        fail_with(arguments->operands[0], &(Problem){0, "no move to make: the game is over"});
    }
    puts(game_format_move(game_choose_move((uint8_t)level, seed)));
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
