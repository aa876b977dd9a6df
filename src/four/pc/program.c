/* corridor --game four. */
#include <ctype.h>
#include <string.h>

#include "commands/commands.h"
#include "quoridor/pc/board.h"

const char game_summary[] = "Quoridor for four players, with five walls each.";
const Command *const game_commands[] = {&diagram_command, NULL};

static bool is_move_shaped(const char *word) {
    return strcmp(word, "pass") == 0 || (isalpha((unsigned char)word[0]) && strlen(word) <= 4 &&
                                         isdigit((unsigned char)word[1]));
}

const PcGame pc_game = {position_string, is_move_shaped, is_position_string,
                        .notations = (const char *const[]){"corridor", NULL}};
