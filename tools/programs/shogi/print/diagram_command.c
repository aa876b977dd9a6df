/* diagram. */
#include <stdlib.h>

#include "commands/options.h"
#include "shogi/commands.h"
#include "shogi/notation/usi.h"
#include "shogi/print/diagram.h"
#include "shogi/record.h"

static int diagram(const Arguments *arguments) {
    int format = option_choice(arguments, &diagram_format_option, diagram_formats, DIAGRAM_TEXT);
    const Transcript *written = read_record_or_kif(arguments->operands[0]);
    const WrittenMove *last = written->move_count ? &written->moves[written->move_count - 1] : NULL;
    char status[80];
    Caption caption = {
        .title = transcript_value_or(written, "Title",
                                     transcript_value_or(written, "Event", written->title)),
        .below = {transcript_value_or(written, "Author", NULL),
                  transcript_value_or(written, "Source", NULL),
                  last ? status : status_text(written), last ? last->comment : written->comment},
    };

    if (last) {
        snprintf(status, sizeof status, "After move %u, %s: %s", written->move_count,
                 move_to_text(last->move), status_text(written));
    }
    if (format == DIAGRAM_LATEX) {
        draw_latex(stdout, &caption, "0.65pt");
    } else {
        (format == DIAGRAM_SVG ? draw_svg : draw_text)(stdout, &caption);
    }
    return EXIT_SUCCESS;
}

const Command diagram_command = {
    "diagram",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw the position at the end of a record, or of a KIF file's problem.",
    .details = "The caption has the title, the Author and Source tags, and the last comment.\n"
               "The LaTeX is a picture environment that needs no package.",
    .options = {&diagram_format_option},
    .run = diagram,
};
