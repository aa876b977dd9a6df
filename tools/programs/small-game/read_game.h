/* A small game's record, read into the shell's `record`. */
#ifndef SMALL_GAME_READ_GAME_H
#define SMALL_GAME_READ_GAME_H

#include "cli/command.h"
#include "record/reading.h"

extern const Option from_option;

/* Leaves the game at the end of the record. A bad one is fatal. */
const Transcript *read_small_game(const Arguments *arguments, const char *path);

#endif
