/* The `diagram` command's work, for two players or four. */
#ifndef DIAGRAM_RECORD_DIAGRAM_H
#define DIAGRAM_RECORD_DIAGRAM_H

#include <stdio.h>

#include "commands/options.h"
#include "record/transcript.h"

extern const char diagram_summary[];
extern const char diagram_details[];

/* Draws `position`, which is at the end of the record. `last_move` is in modern notation, or NULL
 * if there is none. */
void draw_record(FILE *out, int format, const Transcript *written, const char *last_move,
                 const char *status);

#endif
