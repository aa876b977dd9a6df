/* Saving and loading, as the player meets them. Each says on the message line how it went.
 * They may be an overlay: load OVERLAY_SAVES first. */
#ifndef SHELL_SAVES_H
#define SHELL_SAVES_H

#include <stdbool.h>

#include "files.h"

/* It shares the disk with every game's saves, and is neither listed among them nor replaced. */
#define PUZZLE_BOOK_FILE "puzzles"

/* The name under which this game was last saved or loaded, or "". play.c holds it, since it
 * outlasts the overlay. */
extern char saves_name[FILE_NAME_MAX + 1];

/* Asks for a name and saves the game as far as record_ply. True if it is safely on the disk. */
bool saves_save(void);

/* Offers the disk's files. True if `record` now holds a whole, legal game; otherwise neither it nor
 * the position has changed. */
bool saves_load(void);

#endif
