/* What the reader knows of a game, and how it sorts the words of a record by that. */
#ifndef RECORD_DIALECT_H
#define RECORD_DIALECT_H

#include <stdbool.h>

#include "record/lexer.h"

/* No longer word is a move or a slip for one. */
#define WORD_MAX 24

typedef struct {
    const char *name; /* as the Game tag spells it */
    /* True for a word, in lower case, that is a move or a likely slip for one: a line that starts
     * with one is no title. Reading stops after the first word that is not. */
    bool (*is_move_shaped)(const char *word);
} Dialect;

typedef enum {
    WORD_NONE, /* the token is not a word */
    WORD_MOVE,
    WORD_LABEL,  /* heads a column or stands before a move: "Red", "Move" */
    WORD_ENDING, /* "resigns", "wins" */
    WORD_OTHER,
    WORD_KIND_COUNT
} WordKind;

WordKind word_kind(const Dialect *dialect, Token token);

typedef struct {
    unsigned moves;
    unsigned labels;
    unsigned endings;
    unsigned prose; /* every word but the moves and labels */
} WordCount;

/* Counts the words from `at` up to `end`, comments left out. */
WordCount count_words(const Dialect *dialect, const char *at, const char *end);

#endif
