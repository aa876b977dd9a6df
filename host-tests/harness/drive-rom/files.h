/* The test drive's files. A name is as a program sends it, such as "0:NAME,S,W". */
#ifndef DRIVE_ROM_FILES_H
#define DRIVE_ROM_FILES_H

#include "disk.h"

/* For the bus: where file_peek's bytes are, and whether they end the file. */
extern const void *given;
extern bool is_last;

void file_open(uint8_t channel, const char *name);
void file_close(uint8_t channel);
bool file_is_writing(uint8_t channel);
void file_write(uint8_t channel, uint8_t byte);

/* Returns how many bytes are ready; file_advance then passes those that were sent. */
uint8_t file_peek(uint8_t channel);
void file_advance(uint8_t count);

void file_scratch(const char *name);
void file_rename(const char *from, const char *to);

#endif
