/* convert and diagram. */
#include <stdlib.h>

#include "corridor/commands.h"
#include "diagram/record_diagram.h"
#include "quoridor/notation/move_text.h"

static const Option to_option = {"to", "NAME", "the notation to write (required); names as below"};

static int convert(const Arguments *arguments) {
    Notation to = (Notation)option_choice(arguments, &to_option, notation_names, NOTATION_ANY);

    if (to == NOTATION_ANY) {
        usage_error(arguments, "--to is required");
    }
    game_record_write(stdout, read_game(arguments, arguments->operands[0]), to);
    return EXIT_SUCCESS;
}

const Command convert_command = {
    "convert",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a record in another notation.",
    .details = "The title, tags, comments and result are kept. The C64 reads modern notation.",
    .options = {&to_option, &from_option},
    .run = convert,
};

static int diagram(const Arguments *arguments) {
    int format = option_choice(arguments, &diagram_format_option, diagram_formats, DIAGRAM_TEXT);
    const GameRecord *game = read_game(arguments, arguments->operands[0]);

    draw_record(stdout, format, &game->written,
                game->count ? move_to_text(game->moves[game->count - 1]) : NULL,
                game_record_status(game));
    return EXIT_SUCCESS;
}

const Command diagram_command = {
    "diagram",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = diagram_summary,
    .details = diagram_details,
    .options = {&diagram_format_option, &from_option},
    .run = diagram,
};
