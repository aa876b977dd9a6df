/* Each game is a binary. When --game names another, its binary takes over the process. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/commands.h"
#include "platform.h"
#include "program_list.h"
#include "terminal/hand_over.h"

#define GAME_COUNT   (sizeof games / sizeof *games)
#define MAX_COMMANDS 24

/* As --game and as the disk name it. The first is the default. */
static const struct {
    const char *game;
    const char *program;
} games[] = {GAMES_AND_PROGRAMS};

const char program_controls[] = "Cursor keys or typing";

static const Command *commands[MAX_COMMANDS + 1] = {
    &check_command, &moves_command,  &perft_command,
#ifndef GAME_IS_PUZZLES_ONLY
    &best_command,  &levels_command,
#endif
};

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

/* Beside this one, whether or not it is there. */
static char *binary_of(size_t game) {
    static char sibling[PATH_MAX];
    char own_path[PATH_MAX];
    bool is_found = realpath("/proc/self/exe", own_path) || realpath(started_as, own_path);

    snprintf(sibling, sizeof sibling, "%s%scorridor%s%s", is_found ? dirname(own_path) : "",
             is_found ? "/" : "", game ? "-" : "", game ? games[game].game : "");
    return sibling;
}

uint8_t program_start(const char *name) {
    for (size_t i = 0; i < GAME_COUNT; ++i) {
        if (strcmp(name, games[i].program) == 0) {
            return terminal_hand_over(binary_of(i));
        }
    }
    return FILE_MISSING;
}

static _Noreturn void hand_over(const char *game, char **argv) {
    for (size_t i = 0; i < GAME_COUNT; ++i) {
        if (strcmp(game, games[i].game) == 0) {
            argv[0] = binary_of(i);
            execvp(argv[0], argv);
            fail(EXIT_FAILURE, "cannot start %s: %s", argv[0], strerror(errno));
        }
    }
    fail(EXIT_BAD_USAGE, "--game must be one of " GAME_CHOICES ", not '%s'", game);
}

static void print_help(void) {
    printf("Usage: %s%s [COMMAND] [OPTIONS]\n\n%s\n\nCommands:\n", program_name,
           *game_words ? game_words : " [--game NAME]", game_summary);
    for (const Command *const *command = commands; *command; ++command) {
        printf("  %-8s %-13s %s\n", (*command)->name, (*command)->operands, (*command)->summary);
    }
    printf("\nFILE is a game record, or - for standard input; an empty one is the start.\n"
           "With no command, the game starts. Every command has --help.\n"
           "--game is one of " GAME_CHOICES "; the first is the default.\n"
           "Exit status: 0 done, 1 bad input, 2 bad usage.\n");
}

static const Command *find_command(const char *name) {
    for (const Command *const *command = commands; *command; ++command) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    fail(EXIT_BAD_USAGE, "%s has no %s '%s' (see '%s%s --help')", THIS_GAME,
         *name == '-' ? "option" : "command", name, program_name, game_words);
}

static void list_commands(void) {
    const Command **end = commands;

    while (*end) {
        ++end;
    }
    for (const Command *const *own = game_commands; *own && end < commands + MAX_COMMANDS - 1;) {
        *end++ = *own++;
    }
    *end = &terminal_play_command;
}

int main(int argc, char **argv) {
    const char *game = take_game(&argc, argv);

    list_commands();
    describe_options();
    game_words = strcmp(THIS_GAME, games[0].game) == 0 ? "" : " --game " THIS_GAME;
    started_as = argv[0];
    if (game && strcmp(game, THIS_GAME) != 0) {
        hand_over(game, argv);
    }
    if (argc == 1) {
        return run_command(find_command("play"), argc, argv);
    }
    if (strcmp(argv[1], "-seed") == 0) { /* as the usual QTP referee starts a player */
        return run_command(find_command("qtp"), argc, argv);
    }
    if (strcmp(argv[1], "help") == 0 && argc == 3) {
        return run_command(find_command(argv[2]), 2, (char *[]){argv[2], "--help", NULL});
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_help();
        return EXIT_SUCCESS;
    }
    return run_command(find_command(argv[1]), argc - 1, argv + 1);
}
