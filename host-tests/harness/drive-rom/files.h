/* The test drive's files. A name is as a program sends it, such as "0:NAME,S,W". */
#ifndef DRIVE_ROM_FILES_H
#define DRIVE_ROM_FILES_H

#include "disk.h"

enum {
    NO_BYTE = -1
};

/* Set by file_peek, for the bus. */
extern uint8_t is_last;

void file_open(uint8_t channel, const char *name);
void file_close(uint8_t channel);
bool file_is_writing(uint8_t channel);
void file_write(uint8_t channel, uint8_t byte);
int16_t file_peek(uint8_t channel);
void file_advance(void); /* past the byte that was last peeked at */

void file_scratch(const char *name);
void file_rename(const char *from, const char *to);

#endif
