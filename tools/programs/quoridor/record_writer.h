/* Writes a game of Quoridor. */
#ifndef QUORIDOR_RECORD_WRITER_H
#define QUORIDOR_RECORD_WRITER_H

#include "quoridor/pc/notations.h"
#include "record/transcript.h"

/* "red" and "blue". */
extern const char *const player_names[2];

/* The moves of `record` with the words of `written`. A save loses its Format tag and its check. */
void write_record(FILE *out, const Transcript *written, Notation to);

#endif
