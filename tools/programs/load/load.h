/* The game's Load, where there is room for the PC's reader. */
#ifndef TOOLS_PROGRAMS_LOAD_LOAD_H
#define TOOLS_PROGRAMS_LOAD_LOAD_H

/* As save_read, but it tells the player nothing. Returns NULL, or why the file is refused. */
const char *load_record(const char *name);

#endif
