/* The commands of corridor --game shogi. */
#ifndef SHOGI_COMMANDS_H
#define SHOGI_COMMANDS_H

#include "commands/commands.h"

extern const Command import_command, solve_command;

/* Returns --effort, and sizes search_afresh's table by --memory. */
uint64_t read_search_options(const Arguments *arguments);

#endif
