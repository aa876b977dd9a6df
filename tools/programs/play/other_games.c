/* program.h on a PC, where each program is a binary beside this one. */
#include <stdio.h>
#include <string.h>

#include "cli/program.h"
#include "platform.h"
#include "terminal/hand_over.h"

const char program_controls[] = "Cursor keys or typing";

uint8_t program_start(const char *name) {
    char game[FILE_NAME_MAX + 1];

    snprintf(game, sizeof game, "%s", strcmp(name, "corridor") == 0 ? "quoridor" : name);
    for (char *space; (space = strchr(game, ' '));) {
        *space = '-';
    }
    return terminal_hand_over(game_binary(game));
}
