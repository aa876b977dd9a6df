/* All that a page asks of the shell: to keep, open and share what is being played. */
#ifndef SHELL_HOST_H
#define SHELL_HOST_H

#include "shell/shell.h"

/* Text passes to and fro in this file, as UTF-8. */
#define HOST_FILE "page.tmp"

const char *host_game_name(void);

/* True while a game's cursor can be pointed at. */
bool host_has_cursor(void);

/* The player's progress, and that as it was last stored. Copied to a program of the same game
 * before it runs, they carry on what could not be stored. */
void *host_progress(bool is_stored);
uint32_t host_progress_size(void);

/* Before shell_run: reads the game to begin with. Returns NULL, or why it is refused. `state` is
 * what host_state gave, or negative for a game from outside. */
const char *host_open(int32_t state);

/* Only a game of problems has this. Its host_open reads them. */
bool host_opens_problems(void);

/* A number that changes whenever the game does; 0 if none is in progress. */
uint32_t host_stamp(void);

/* What a save does not hold: the move at which the game stands, whether the game is saved, and
 * whether it counts on the ladder. */
int32_t host_state(void);

bool host_is_unsaved(void);

/* Writes the game as a save, with or without the moves that were taken back. This disturbs the
 * shell, so call it on a copy of the program. */
void host_write(bool is_whole);

/* With a puzzle book: the position of the puzzle on show, or "". */
const char *host_puzzle(void);

/* Before shell_run: begins at the puzzle whose position is in HOST_FILE, if the book has it. */
bool host_open_puzzle(void);

#endif
