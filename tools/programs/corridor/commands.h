/* The commands of `corridor`, and what they share. */
#ifndef CORRIDOR_COMMANDS_H
#define CORRIDOR_COMMANDS_H

#include "commands/rules.h"
#include "record/quoridor/game_record.h"

extern const Command best_command, qtp_command, analyse_command;
extern const Command convert_command, diagram_command;
extern const Command terminal_play_command, prove_command, booklet_command;

/* Reads the record, minding --from, and leaves `position` at its end. A bad one is fatal. */
const GameRecord *read_game(const Arguments *arguments, const char *path);

#endif
