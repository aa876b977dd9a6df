/* What the disk holds under a name that is to be written (shell/core/safe_file.h). */
#ifndef SHELL_SAVE_SAFE_LOOK_H
#define SHELL_SAVE_SAFE_LOOK_H

#include "shell/core/safe_file.h"

/* safe_aim, by a listing of the disk. safe_found is then NULL if the name is free, or else the file
 * to read. */
uint8_t safe_look(const char *name);

/* Reads a file to its end. True if it closes with the right check. */
bool safe_is_whole(const char *name);

#endif
