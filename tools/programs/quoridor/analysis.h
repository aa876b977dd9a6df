/* The commands that give the engine's opinion of a record. */
#ifndef QUORIDOR_ANALYSIS_H
#define QUORIDOR_ANALYSIS_H

#include "cli/command.h"

extern const Command analyse_command, lines_command;

#endif
