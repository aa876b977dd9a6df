/* The six notations in which Quoridor games are posted. The C64 knows only the modern one. */
#ifndef QUORIDOR_PC_NOTATIONS_H
#define QUORIDOR_PC_NOTATIONS_H

#include "quoridor/rules/board.h"

typedef enum {
    NOTATION_MODERN,
    NOTATION_PREFIX,
    NOTATION_NORTHWEST,
    NOTATION_SOUTHWEST,
    NOTATION_SHORTHAND,
    NOTATION_CORNERS,
    NOTATION_COUNT
} Notation;

/* The move that `word` names in either case, or a TEXT_ error of quoridor/notation/move_text.h. */
uint8_t notation_parse(Notation notation, const char *word);

typedef struct {
    char text[sizeof "e1f2"];
} Spelling;

Spelling notation_spell(Notation notation, Move move);

#endif
