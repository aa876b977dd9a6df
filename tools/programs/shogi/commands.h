/* The commands of corridor --game shogi. */
#ifndef SHOGI_COMMANDS_H
#define SHOGI_COMMANDS_H

#include "commands/commands.h"

extern const Command import_command, solve_command;

/* Returns --effort, and sizes search_afresh's table by --memory. */
uint64_t read_search_options(const Arguments *arguments);

/* Call it before each problem. */
void search_afresh(void);

/* The part of the effort that may go on shortening a mate of more than 7 plies. */
#define POLISH_SHARE 25

#endif
