#include "cli/program.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name;
    const char *binary;
} games[] = {
    {"quoridor", "corridor"},
    {"animal-shogi", "corridor-animal-shogi"},
    {"line", "corridor-line"},
};

/* Removes --game from the arguments, wherever it stands, and returns its value or NULL. */
static const char *take_game(int *argc, char **argv) {
    static const char joined[] = "--game=";
    const char *game = NULL;
    int kept = 1;

    for (int i = 1; i < *argc; ++i) {
        if (strncmp(argv[i], joined, strlen(joined)) == 0) {
            game = argv[i] + strlen(joined);
        } else if (strcmp(argv[i], "--game") != 0) {
            argv[kept++] = argv[i];
        } else if (++i < *argc) {
            game = argv[i];
        } else {
            fail(EXIT_BAD_USAGE, "--game needs a value: quoridor, animal-shogi or line");
        }
    }
    argv[kept] = NULL;
    *argc = kept;
    return game;
}

static _Noreturn void hand_over(const char *game, char **argv) {
    char own_path[PATH_MAX];
    char sibling[PATH_MAX];

    for (size_t i = 0; i < sizeof games / sizeof *games; ++i) {
        if (strcmp(game, games[i].name) != 0) {
            continue;
        }
        if (realpath("/proc/self/exe", own_path) || realpath(argv[0], own_path)) {
            snprintf(sibling, sizeof sibling, "%s/%s", dirname(own_path), games[i].binary);
        } else {
            snprintf(sibling, sizeof sibling, "%s", games[i].binary);
        }
        argv[0] = sibling;
        execvp(sibling, argv);
        fail(EXIT_FAILURE, "cannot start %s: %s", sibling, strerror(errno));
    }
    fail(EXIT_BAD_USAGE, "--game must be one of quoridor, animal-shogi, line, not '%s'", game);
}

static void print_help(const Program *program) {
    printf("Usage: %s [--game NAME] [COMMAND] [OPTIONS]\n\n%s\n\nCommands:\n", program_name,
           program->summary);
    for (const Command *const *command = program->commands; *command; ++command) {
        printf("  %-8s %-13s %s\n", (*command)->name, (*command)->operands, (*command)->summary);
    }
    printf("\nFILE is a game record, or - for standard input; an empty one is the start.\n"
           "With no command, the game starts. Every command has --help.\n"
           "--game is quoridor (the default), animal-shogi or line.\n"
           "Exit status: 0 done, 1 bad input, 2 bad usage.\n");
}

static const Command *find_command(const Program *program, const char *name) {
    for (const Command *const *command = program->commands; *command; ++command) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    fail(EXIT_BAD_USAGE, "%s has no %s '%s' (see '%s --help')", program->game,
         *name == '-' ? "option" : "command", name, program_name);
}

int run_program(const Program *program, int argc, char **argv) {
    const char *game = take_game(&argc, argv);

    if (game && strcmp(game, program->game) != 0) {
        hand_over(game, argv);
    }
    if (argc == 1) {
        return run_command(find_command(program, "play"), argc, argv);
    }
    if (strcmp(argv[1], "help") == 0 && argc == 3) {
        return run_command(find_command(program, argv[2]), 2, (char *[]){argv[2], "--help", NULL});
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_help(program);
        return EXIT_SUCCESS;
    }
    return run_command(find_command(program, argv[1]), argc - 1, argv + 1);
}
