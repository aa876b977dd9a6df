/* The commands of corridor --game shogi. */
#ifndef SHOGI_COMMANDS_H
#define SHOGI_COMMANDS_H

#include "cli/command.h"

extern const Command solve_command, prove_command, import_command;
extern const Command diagram_command, booklet_command, terminal_play_command;

/* For the commands that search. This one returns the effort, and sizes search_afresh's table. */
extern const Option effort_option, memory_option;
uint64_t read_search_options(const Arguments *arguments);

/* Call it before each problem. */
void search_afresh(void);

/* The part of the effort that may go on shortening a mate of more than 7 plies. */
#define POLISH_SHARE 25

#endif
