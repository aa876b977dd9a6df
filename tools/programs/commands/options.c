#include "commands/options.h"

const Option seed_option = {"seed", "N", "varies the play; the low 16 bits count (default 1)"};

uint16_t seed_of(const Arguments *arguments) {
    return (uint16_t)option_number(arguments, &seed_option, 0, UINT32_MAX, 1);
}

const char *const diagram_formats[] = {"text", "svg", "latex", NULL};
const Option diagram_format_option = {"format", "NAME", "text (the default), svg or latex"};
