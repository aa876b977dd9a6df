#include "diagram/record_diagram.h"

#include "diagram/diagram.h"

const char diagram_summary[] = "Draw the position at the end of a record.";
const char diagram_details[] =
    "The caption has the title, the players' tags, and the last move's comment.\n"
    "The LaTeX is a picture environment that needs no package.";

void draw_record(FILE *out, int format, const Transcript *written, const char *last_move,
                 const char *status) {
    char after[128];
    Caption caption = {
        .title = written->title ? written->title : transcript_value_or(written, "Event", NULL),
        .status = status,
        .comment = written->comment,
    };

    for (uint8_t player = 0; player < PAWN_COUNT; ++player) {
        caption.names[player] =
            transcript_value_or(written, (const char *[])PLAYER_NAMES[player], NULL);
    }
    if (last_move) {
        snprintf(after, sizeof after, "After move %u, %s: %s", written->move_count, last_move,
                 status);
        caption.status = after;
        caption.comment = written->moves[written->move_count - 1].comment;
    }
    if (format == DIAGRAM_LATEX) {
        draw_latex(out, &caption, "2.2pt");
    } else {
        (format == DIAGRAM_SVG ? draw_svg : draw_text)(out, &caption);
    }
}
