/* Lets the program put a file of the player's into another form as the game opens it. */
#ifndef TERMINAL_TEXT_FILTER_H
#define TERMINAL_TEXT_FILTER_H

#include <stdio.h>

/* If set, file_open reads the stream that this gives for the file, unless that is NULL. */
extern FILE *(*terminal_open_text)(const char *name, const char *path);

#endif
