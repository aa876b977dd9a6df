/* The six notations in which Quoridor games are posted. The C64 knows only the modern one. */
#ifndef RECORD_QUORIDOR_NOTATIONS_H
#define RECORD_QUORIDOR_NOTATIONS_H

#include <stdbool.h>

#include "quoridor/rules/board.h"

typedef enum {
    NOTATION_MODERN,
    NOTATION_PREFIX,
    NOTATION_NORTHWEST,
    NOTATION_SOUTHWEST,
    NOTATION_SHORTHAND,
    NOTATION_CORNERS,
    NOTATION_COUNT,
    NOTATION_ANY = NOTATION_COUNT
} Notation;

/* Ends with NULL. */
extern const char *const notation_names[NOTATION_COUNT + 1];

/* The move that `word` names in either case, or a TEXT_ error of quoridor/notation/move_text.h. */
uint8_t notation_parse(Notation notation, const char *word);

typedef struct {
    char text[sizeof "e1f2"];
} Spelling;

Spelling notation_spell(Notation notation, Move move);

/* True for a word in lower case that is a move in some notation, two run together, or a
 * likely slip for one. */
bool is_shaped_like_a_move(const char *word);

#endif
