#include "print/diagram.h"

#include <stdlib.h>

#include "commands/commands.h"

enum {
    FORMAT_TEXT,
    FORMAT_SVG,
    FORMAT_LATEX
};
static const char *const formats[] = {"text", "svg", "latex", NULL};
static const Option format_option = {"format", "NAME", "text (the default), svg or latex"};

static int diagram(const Arguments *arguments) {
    int format = option_choice(arguments, &format_option, formats, FORMAT_TEXT);
    Caption caption = {0};
    const Transcript *written = read_for_diagram(arguments, &caption);
    char after[128];

    caption.status = status_in_words(written);
    caption.comment = written->comment;
    if (record.length) {
        snprintf(after, sizeof after, "After move %u, %s: %s", record.length,
                 game_format_move(record.moves[record.length - 1]), caption.status);
        caption.status = after;
        caption.comment = written->moves[record.length - 1].comment;
    }
    if (format == FORMAT_LATEX) {
        draw_latex(stdout, &caption, diagram_unit);
    } else {
        (format == FORMAT_SVG ? draw_svg : draw_text)(stdout, &caption);
    }
    return EXIT_SUCCESS;
}

const Command diagram_command = {
    "diagram",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw the position at the end of a record.",
    .details = diagram_details,
    .options = {&format_option, &from_option},
    .run = diagram,
};
