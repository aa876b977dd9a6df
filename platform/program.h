/* The programs of disk/manifest, of which one runs at a time. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include <stdint.h>

/* What the player can play with, for the title: at most 24 characters. */
extern const char program_controls[];

/* Hands the machine over to the program of that name in the manifest. It returns only if it cannot,
 * with the reason (files.h). Both of these belong to the title's mode. */
uint8_t program_start(const char *name);

#endif
