/* What the reader knows of a game's words. Only the first two members are needed. */
#ifndef RECORD_DIALECT_H
#define RECORD_DIALECT_H

#include <stdbool.h>

typedef struct {
    const char *name; /* as the Game tag spells it */
    /* True for a word, in lower case and UTF-8, that is a move or a likely slip for one. Reading
     * stops after the first word that is not. */
    bool (*is_move_shaped)(const char *word);
    bool (*is_position)(const char *line); /* such a line above the moves sets the start */
    const char *const *side_names;         /* ends with NULL; Red and Blue if it is left out */
    const char *marks; /* punctuation that stays in a word, if that is then move-shaped */
} Dialect;

#endif
