/* Plays a transcript's words by a game's rules, in whichever of its notations they are legal. */
#ifndef RECORD_READING_H
#define RECORD_READING_H

#include "record/transcript.h"

#define ANY_NOTATION (-1)

/* These work on the game's current position. The first three return NULL, or else the reason. */
typedef struct {
    Dialect dialect;
    const char *const *notations; /* ours first, and NULL last; left out if there is only ours */
    const char *(*set_start)(const char *text); /* "" is the usual start */
    const char *(*parse)(int notation, const char *word, uint16_t *move);
    const char *(*make)(uint16_t move);
    const char *(*format)(uint16_t move); /* in our notation */
} Rules;

/* Sets each `move` of the transcript, and leaves the position at its end. The notation is ours if
 * that is legal, else the one that is. Two moves that were run together become two entries. */
bool transcript_play(Transcript *written, const Rules *rules, int notation, Problem *problem);

#endif
