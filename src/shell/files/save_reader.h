/* Reads format 1 and plain move lists (docs/save-format.md). */
#ifndef SHELL_FILES_SAVE_READER_H
#define SHELL_FILES_SAVE_READER_H

#include <stdbool.h>

/* It shares the disk with every game's saves, and is neither listed among them nor replaced. */
#define PUZZLE_BOOK_FILE "puzzles"

/* Returns true with the file's game in `record` and the position at its end. Otherwise the message
 * line says why not, and the record and position are as they were. Uses game_scratch. */
bool save_read(const char *name);

#endif
