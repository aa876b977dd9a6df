/* A small game's record, read into the shell's `record`. */
#ifndef SMALL_GAME_READ_GAME_H
#define SMALL_GAME_READ_GAME_H

#include "commands/rules.h"
#include "record/reading.h"

/* Leaves the game at the end of the record. A bad one is fatal. */
const Transcript *read_small_game(const Arguments *arguments, const char *path);

/* How that game stands, as status_in_words has it. */
const char *small_game_status(const Transcript *written);

#endif
