/* The lines above a game. They may name moves only where none of those can be part of it. */
#ifndef RECORD_TITLE_H
#define RECORD_TITLE_H

#include "record/lexer.h"

/* Where the title that starts `line` ends, which is before any "1. e2"; NULL if none starts it. */
const char *title_end(Source source, const char *line);

/* True at "1. e2", but not at "1... e8": no move comes before this one. */
bool opens_game(Source source, const char *at);

#endif
