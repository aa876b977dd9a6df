#include "cli/program.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "program_list.h"

static const char *const games[] = {GAME_NAMES};
static const char *started_as = "";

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
            fail(EXIT_BAD_USAGE, "--game needs a value: " GAME_CHOICES);
        }
    }
    argv[kept] = NULL;
    *argc = kept;
    return game;
}

char *game_binary(const char *game) {
    static char sibling[PATH_MAX];
    char own_path[PATH_MAX];
    bool is_found = realpath("/proc/self/exe", own_path) || realpath(started_as, own_path);
    bool is_first = strcmp(game, games[0]) == 0;

    snprintf(sibling, sizeof sibling, "%s%scorridor%s%s", is_found ? dirname(own_path) : "",
             is_found ? "/" : "", is_first ? "" : "-", is_first ? "" : game);
    return sibling;
}

static _Noreturn void hand_over(const char *game, char **argv) {
    for (size_t i = 0; i < sizeof games / sizeof *games; ++i) {
        if (strcmp(game, games[i]) == 0) {
            argv[0] = game_binary(game);
            execvp(argv[0], argv);
            fail(EXIT_FAILURE, "cannot start %s: %s", argv[0], strerror(errno));
        }
    }
    fail(EXIT_BAD_USAGE, "--game must be one of " GAME_CHOICES ", not '%s'", game);
}

static void print_help(const Program *program) {
    printf("Usage: %s%s [COMMAND] [OPTIONS]\n\n%s\n\nCommands:\n", program_name,
           *game_words ? game_words : " [--game NAME]", program->summary);
    for (const Command *const *command = program->commands; *command; ++command) {
        printf("  %-8s %-13s %s\n", (*command)->name, (*command)->operands, (*command)->summary);
    }
    printf("\nFILE is a game record, or - for standard input; an empty one is the start.\n"
           "With no command, the game starts. Every command has --help.\n"
           "--game is one of " GAME_CHOICES "; the first is the default.\n"
           "Exit status: 0 done, 1 bad input, 2 bad usage.\n");
}

static const Command *find_command(const Program *program, const char *name) {
    for (const Command *const *command = program->commands; *command; ++command) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    fail(EXIT_BAD_USAGE, "%s has no %s '%s' (see '%s%s --help')", program->game,
         *name == '-' ? "option" : "command", name, program_name, game_words);
}

int run_program(const Program *program, int argc, char **argv) {
    static char words[32];
    const char *game = take_game(&argc, argv);

    snprintf(words, sizeof words, " --game %s", program->game);
    game_words = strcmp(program->game, games[0]) == 0 ? "" : words;
    started_as = argv[0];
    if (game && strcmp(game, program->game) != 0) {
        hand_over(game, argv);
    }
    if (argc == 1) {
        return run_command(find_command(program, "play"), argc, argv);
    }
    if (strcmp(argv[1], "-seed") == 0) { /* as the usual QTP referee starts a player */
        return run_command(find_command(program, "qtp"), argc, argv);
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
