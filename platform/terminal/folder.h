/* The terminal's "disk": the folder corridor in the user's data directory. */
#ifndef TERMINAL_FOLDER_H
#define TERMINAL_FOLDER_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#include "files.h"

typedef struct {
    char text[PATH_MAX + NAME_MAX];
} Path;

typedef struct {
    char name[FILE_NAME_MAX + 1]; /* as the game knows it */
    char file_name[NAME_MAX + 1];
} ListedFile;

typedef struct {
    ListedFile *files; /* on the heap */
    int count;         /* -1, with errno, if the folder cannot be read */
} Listing;

const char *folder_path(void);

/* A failure shows when a file is created. */
void folder_make(void);

/* For shell_lock_files. The lock goes with the process. */
void folder_lock(bool is_locked);

/* Every file that is not hidden, each under a name of its own: in lower case and ASCII, without
 * .txt, and shortened if need be. */
Listing folder_list(void);

/* The file that is listed under that name, or else NAME.txt. */
Path folder_path_of(const char *name);

/* For shell_replace_file: writes a private file, which file_close renames over the old one. */
uint8_t terminal_file_replace(const char *name);

/* If set, file_open reads the stream that this gives for the file, unless that is NULL. */
extern FILE *(*terminal_open_text)(const char *name, const char *path);

#endif
