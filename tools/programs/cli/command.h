/* Commands described by tables, from which come the parsing, the usage errors and --help. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdint.h>

#include "cli/report.h"

#define MAX_OPTIONS 10

/* Every option takes a value: --name VALUE, --name=VALUE or -name VALUE. */
typedef struct {
    const char *name;
    const char *value_name;
    const char *help;
} Option;

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name; /* NULL for a program that is a single command */
    const char *operands;
    int min_operands;
    int max_operands;
    const char *summary; /* one line */
    const char *details; /* for the command's own --help; may be NULL */
    const Option *options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments);
} Command;

struct Arguments {
    const Command *command;
    const char *values[MAX_OPTIONS];
    char **operands; /* ends with NULL */
};

/* What stands between the program's name and a command's in a usage: "" or " --game line". */
extern const char *game_words;

/* Parses argv[1..] for `command`, runs it and returns the exit status. */
int run_command(const Command *command, int argc, char **argv);

/* The value given, or NULL. */
const char *option_text(const Arguments *arguments, const Option *option);

/* The rest exit with a usage error when the value is not acceptable. */
uint32_t option_number(const Arguments *arguments, const Option *option, uint32_t least,
                       uint32_t most, uint32_t fallback);

/* The index of the value in `choices`, which ends with NULL. */
int option_choice(const Arguments *arguments, const Option *option, const char *const *choices,
                  int fallback);

uint32_t parse_number(const Arguments *arguments, const char *what, const char *text,
                      uint32_t least, uint32_t most);

_Noreturn void usage_error(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
