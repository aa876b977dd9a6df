/* The earlier states of a position that is being set up. */
#ifndef SHELL_POINTER_EDITS_H
#define SHELL_POINTER_EDITS_H

#include <stdbool.h>
#include <stddef.h>

/* NULL ends the editing. */
void edits_begin(void *object, size_t size);
bool edits_are_on(void);

/* Keeps the object as it is now, if it has changed. */
void edits_note(void);
void edits_undo(void);

/* Keeps the object in place of its latest state. */
void edits_amend(void);

/* True if the object differs from what it was at first. */
bool edits_are_made(void);

/* Asks, if there are any. */
bool edits_may_be_lost(void);

#endif
