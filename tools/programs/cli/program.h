/* The main function of a game's binary: picks the game, then the command. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "cli/command.h"

typedef struct {
    const char *game; /* as --game spells it */
    const char *summary;
    const Command *const *commands; /* ends with NULL; "play" runs when none is named */
} Program;

/* When --game names another game, its binary, found beside this one, takes over the process. */
int run_program(const Program *program, int argc, char **argv);

/* The path of a game's binary, whether or not it is there. Valid until the next call. */
char *game_binary(const char *game);

#endif
