/* Quoridor's own commands. */
#include <stdlib.h>

#include "commands/commands.h"
#include "qtp/session.h"
#include "quoridor/analysis.h"
#include "quoridor/record_writer.h"

static int qtp(const Arguments *arguments) {
    qtp_serve(stdin, stdout, level_of(arguments), seed_of(arguments));
    return EXIT_SUCCESS;
}

static const Command qtp_command = {
    "qtp",
    "",
    .summary = "Speak the Quoridor Text Protocol.",
    .details = "Reads commands from standard input; list_commands names them. Black starts on e9\n"
               "and moves first.",
    .options = {&level_option, &seed_option},
    .run = qtp,
};

static const Option to_option = {"to", "NAME", "the notation to write (required); names as below"};

static int convert(const Arguments *arguments) {
    int to = option_choice(arguments, &to_option, pc_game.notations, ANY_NOTATION);

    if (to == ANY_NOTATION) {
        usage_error(arguments, "--to is required");
    }
    write_record(stdout, read_game(arguments, arguments->operands[0]), (Notation)to);
    return EXIT_SUCCESS;
}

static const Command convert_command = {
    "convert",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a record in another notation.",
    .details = "The title, tags, comments and result are kept. The C64 reads modern notation.",
    .options = {&to_option, &from_option},
    .run = convert,
};

const char game_summary[] = "Quoridor, with the rules and the opponent of the Commodore 64 game.";
const Command *const game_commands[] = {&qtp_command,     &convert_command, &diagram_command,
                                        &analyse_command, &lines_command,   &prove_command,
                                        &booklet_command, &plain_command,   NULL};
