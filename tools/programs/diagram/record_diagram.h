/* The `diagram` command's work, for two players or four. */
#ifndef DIAGRAM_RECORD_DIAGRAM_H
#define DIAGRAM_RECORD_DIAGRAM_H

#include <stdio.h>

#include "cli/command.h"
#include "record/transcript.h"

enum {
    DIAGRAM_TEXT,
    DIAGRAM_SVG,
    DIAGRAM_LATEX
};
extern const char *const diagram_formats[];
extern const Option diagram_format_option;
extern const char diagram_summary[];
extern const char diagram_details[];

/* Draws `position`, which is at the end of the record. `last_move` is in modern notation, or NULL
 * if there is none. */
void draw_record(FILE *out, int format, const Transcript *written, const char *last_move,
                 const char *status);

#endif
