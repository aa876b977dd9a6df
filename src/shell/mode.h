/* A program is a core and modes, of which one runs at a time. A mode is a folder with one entry
 * point, `Next NAME_run(uint8_t command)`, and may call only itself and the core. Its variables may
 * be lost when it returns. A game lists its modes in its build.mk, from which modes.h is made. */
#ifndef SHELL_MODE_H
#define SHELL_MODE_H

#include <stdint.h>

/* A mode, and the command to enter it with: the key that asked for it, or one of those below. */
typedef uint16_t Next;
#define NEXT(mode, command) ((Next)((mode) << 8 | (command)))

/* Back to the game in progress, or else to the title, with no command. A mode that
 * goes back to a game leaves its board and panel drawn. */
#define NEXT_HOME 0

#define COMMAND_GREET    1   /* for the title: only draw the picture */
#define COMMAND_DEMO     1   /* for play */
#define COMMAND_ANALYSE  'z' /* for study */
#define COMMAND_RESUME   3   /* for puzzles, after the analysis board */
#define COMMAND_BOOKMARK 1   /* for puzzles */

/* For the ladder. It is not worth asking for the disk, so without that nothing happens. */
#define COMMAND_CELEBRATE 2

#include "modes.h"

#endif
