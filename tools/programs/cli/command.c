#include "cli/command.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HELP_COLUMN 22

const char *game_words = "";

static int option_count(const Command *command) {
    int count = 0;

    while (count < MAX_OPTIONS && command->options[count]) {
        ++count;
    }
    return count;
}

static void print_help(const Command *command) {
    printf("Usage: %s%s%s%s%s%s%s\n\n%s\n", program_name, game_words, command->name ? " " : "",
           command->name ? command->name : "", option_count(command) ? " [OPTIONS]" : "",
           *command->operands ? " " : "", command->operands, command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    printf("\nOptions:\n");
    for (int i = 0; i < option_count(command); ++i) {
        const Option *option = command->options[i];
        int width = printf("  --%s %s", option->name, option->value_name);

        printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", option->help);
    }
    printf("%-*s%s\n", HELP_COLUMN, "  --help", "show this help");
}

void usage_error(const Arguments *arguments, const char *format, ...) {
    const char *name = arguments->command->name;
    char message[512];
    va_list values;

    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fail(EXIT_BAD_USAGE, "%s (see '%s%s%s%s --help')", message, program_name, game_words,
         name ? " " : "", name ? name : "");
}

/* Returns the index of the first operand, or 0 after printing the help. */
static int parse_options(Arguments *arguments, int argc, char **argv) {
    const Command *command = arguments->command;
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    int found;

    for (int i = 0; i < option_count(command); ++i) {
        table[i + 1] = (struct option){command->options[i]->name, required_argument, NULL, i};
    }
    while ((found = getopt_long_only(argc, argv, ":h", table, NULL)) != -1) {
        if (found == 'h') {
            print_help(command);
            return 0;
        }
        if (found == ':') {
            usage_error(arguments, "%s needs a value", argv[optind - 1]);
        }
        if (found == '?') {
            usage_error(arguments, "unknown option %s", argv[optind - 1]);
        }
        arguments->values[found] = optarg;
    }
    return optind;
}

int run_command(const Command *command, int argc, char **argv) {
    Arguments arguments = {.command = command};
    int first_operand = parse_options(&arguments, argc, argv);
    int status = EXIT_SUCCESS;

    if (first_operand) {
        arguments.operands = argv + first_operand;
        if (argc - first_operand < command->min_operands) {
            usage_error(&arguments, "expected %s", command->operands);
        }
        if (argc - first_operand > command->max_operands) {
            usage_error(&arguments, "unexpected argument %s",
                        arguments.operands[command->max_operands]);
        }
        status = command->run(&arguments);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail(EXIT_FAILURE, "cannot write the output: %s", strerror(errno));
    }
    return status;
}

const char *option_text(const Arguments *arguments, const Option *option) {
    for (int i = 0; i < MAX_OPTIONS; ++i) {
        if (arguments->command->options[i] == option) {
            return arguments->values[i];
        }
    }
    return NULL;
}

uint32_t parse_number(const Arguments *arguments, const char *what, const char *text,
                      uint32_t least, uint32_t most) {
    char *end;
    unsigned long long number = strtoull(text, &end, 10);

    if (!isdigit((unsigned char)*text) || *end || number < least || number > most) {
        usage_error(arguments, "%s must be a number from %u to %u, not '%s'", what, least, most,
                    text);
    }
    return (uint32_t)number;
}

uint32_t option_number(const Arguments *arguments, const Option *option, uint32_t least,
                       uint32_t most, uint32_t fallback) {
    const char *text = option_text(arguments, option);
    char what[32];

    snprintf(what, sizeof what, "--%s", option->name);
    return text ? parse_number(arguments, what, text, least, most) : fallback;
}

int option_choice(const Arguments *arguments, const Option *option, const char *const *choices,
                  int fallback) {
    const char *text = option_text(arguments, option);
    char list[256] = "";

    if (!text) {
        return fallback;
    }
    for (int i = 0; choices[i]; ++i) {
        size_t used = strlen(list);

        if (strcasecmp(text, choices[i]) == 0) {
            return i;
        }
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", choices[i]);
    }
    usage_error(arguments, "--%s must be one of %s, not '%s'", option->name, list, text);
}
