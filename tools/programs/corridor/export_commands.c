/* convert and diagram. */
#include <stdlib.h>

#include "corridor/commands.h"
#include "diagram/diagram.h"
#include "quoridor/notation/move_text.h"

static const Option to_option = {"to", "NAME", "the notation to write (required); names as below"};
static const Option format_option = {"format", "NAME", "text (the default), svg or latex"};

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

static const char *tag_value(const GameRecord *game, const char *name) {
    const Tag *tag = transcript_tag(&game->written, name);

    return tag ? tag->value : NULL;
}

static int diagram(const Arguments *arguments) {
    enum {
        TEXT,
        SVG,
        LATEX
    };
    static const char *const formats[] = {"text", "svg", "latex", NULL};
    int format = option_choice(arguments, &format_option, formats, TEXT);
    const GameRecord *game = read_game(arguments, arguments->operands[0]);
    char status[128];
    Caption caption = {
        .title = game->written.title ? game->written.title : tag_value(game, "Event"),
        .names = {tag_value(game, "Red"), tag_value(game, "Blue")},
        .status = game_record_status(game),
        .comment = game->written.comment,
    };

    if (game->count) {
        snprintf(status, sizeof status, "After move %u, %s: %s", game->count,
                 move_to_text(game->moves[game->count - 1]), caption.status);
        caption.status = status;
        caption.comment = game->written.moves[game->count - 1].comment;
    }
    if (format == LATEX) {
        draw_latex(stdout, &caption, "2.2pt");
    } else {
        (format == SVG ? draw_svg : draw_text)(stdout, &caption);
    }
    return EXIT_SUCCESS;
}

const Command diagram_command = {
    "diagram",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw the position at the end of a record.",
    .details = "The caption has the title, the Red and Blue tags, and the last move's comment.\n"
               "The LaTeX is a picture environment that needs no package.",
    .options = {&format_option, &from_option},
    .run = diagram,
};
