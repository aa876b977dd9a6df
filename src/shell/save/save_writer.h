/* Writes format 1 (docs/save-format.md). */
#ifndef SHELL_SAVE_SAVE_WRITER_H
#define SHELL_SAVE_SAVE_WRITER_H

#include <stdint.h>

/* Writes the game, as far as record_ply, to a new file and reads it back. Returns a FILE_ status;
 * a file that reads back differently is FILE_FAILED. */
uint8_t save_write(const char *name);

/* The same text, as the contents for safe_write. */
void save_put_game(void);

#endif
