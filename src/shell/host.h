/* All that a page asks of the shell: to show its controls, and to keep, open and share what is
 * being played. platform/web/page/scene.js and library.js give the shapes of the JSON. */
#ifndef SHELL_HOST_H
#define SHELL_HOST_H

#include "shell/shell.h"

/* Text passes to and fro in this file, as UTF-8. */
#define HOST_FILE "page.tmp"

const char *host_game_name(void);

/* The mode, the prompt, the menu and what the pointer is doing on the board, as JSON. */
const char *host_scene(void);

/* ---- Progress ---- */

/* The player's progress, and that as it was last stored. Copied to a program of the same game
 * before it runs, they carry on what could not be stored. */
void *host_progress(bool is_stored);
uint32_t host_progress_size(void);

const char *host_progress_file(void);

/* Instead of shell_run: joins the stored progress to a copy in HOST_FILE, and leaves the result
 * there. False if either is damaged, or of a later version. */
bool host_join_progress(void);

/* ---- The game ---- */

/* Before shell_run: reads the game to begin with. Returns NULL, or why it is refused. `state` is
 * what host_state gave, or negative for a game from outside. An empty file is a new game. */
const char *host_open(int32_t state);

/* After host_open: puts a person in a seat; and says which seat is not a friend's. */
void host_seat_person(uint8_t side, const char *name);
void host_take_side(uint8_t side);

uint8_t host_side_count(void);

/* Where the player's options start a new game. */
const char *host_chosen_start(void);

/* Only a game of problems has this. Its host_open reads them. */
bool host_opens_problems(void);

/* Counts the games that have been begun or loaded. */
uint32_t host_game_number(void);

/* A number that changes whenever the game does; 0 if none is in progress. */
uint32_t host_stamp(void);

/* What a save does not hold: the move at which the game stands, whether the game is saved, and
 * whether it counts on the ladder. */
int32_t host_state(void);

bool host_is_unsaved(void);

/* The page has the game safe, so the shell need not ask before it starts another. */
void host_mark_kept(void);

/* These two disturb the shell, so call them on a copy of the program. The first writes the game as
 * a save, with or without the moves that were taken back. The second gives the players and how the
 * game stands, as JSON. */
void host_write(bool is_whole);
const char *host_summary(void);

/* With a puzzle book: the position of the puzzle on show, or "". */
const char *host_puzzle(void);

/* Before shell_run: begins at the puzzle whose position is in HOST_FILE, if the book has it. */
bool host_open_puzzle(void);

#endif
