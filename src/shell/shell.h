/* What a machine calls to run the program: the shell, which calls shell/game.h and platform.h. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include <stdbool.h>
#include <stdint.h>

/* True where there is somewhere to quit to. */
extern bool shell_can_quit;

/* A C64 has no use for these, nor the memory. */
#ifdef __CC65__
#define SHELL_LOCK_FILES(is_locked)
#else

/* Set where the machine needs no draft: a file_create whose file takes the place of the old one
 * whole, at file_close. */
extern uint8_t (*shell_replace_file)(const char *name);

/* Set where programs run at once: keeps the others waiting while a file is read and replaced. */
extern void (*shell_lock_files)(bool is_locked);
#define SHELL_LOCK_FILES(is_locked) (shell_lock_files ? shell_lock_files(is_locked) : (void)0)

/* True where progress that could not be stored outlasts a visit to another program. */
extern bool shell_carries_progress;

#endif

/* Where to begin, as a Next (shell/mode.h). It is 0 for the title, or the game in progress. */
extern uint16_t shell_opening;

/* For a machine with a slow disk: shows the title's picture while shell_run looks for the progress.
 */
void shell_greet(void);

/* Runs the program on a platform that is ready, until the player quits. If the caller has filled
 * `record` (shell/core/record.h) with legal moves and a level, it opens at the end of that game. */
void shell_run(void);

#endif
