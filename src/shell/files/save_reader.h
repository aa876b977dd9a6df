/* Reads saves and other records (docs/save-format.md). save_reader.c is the C64's strict reader;
 * a PC and the page link tools/programs/load/ in its place. */
#ifndef SHELL_FILES_SAVE_READER_H
#define SHELL_FILES_SAVE_READER_H

#include <stdbool.h>

/* Returns true with the file's game in `record` and the position at its end. The players and the
 * level stay as they are unless tags give them. Otherwise the message line says why not, and the
 * record and position are as they were. Uses game_scratch. */
bool save_read(const char *name);

/* As file_open_directory and file_next_name. Where that is quick, other games' saves are left out.
 */
void save_open_list(void);
const char *save_next_name(void);

/* A menu item for changing the disk, or "" where there is none to change. */
extern const char save_disk_item[];

#endif
