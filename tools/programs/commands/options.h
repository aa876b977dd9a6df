/* Options that several games have. */
#ifndef COMMANDS_OPTIONS_H
#define COMMANDS_OPTIONS_H

#include "cli/command.h"

extern const Option seed_option;
uint16_t seed_of(const Arguments *arguments);

enum {
    DIAGRAM_TEXT,
    DIAGRAM_SVG,
    DIAGRAM_LATEX
};
extern const char *const diagram_formats[];
extern const Option diagram_format_option;

#endif
