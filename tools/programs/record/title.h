/* The lines above a game. They may name moves only where none of those can be part of it. */
#ifndef RECORD_TITLE_H
#define RECORD_TITLE_H

#include "record/lexer.h"

/* Where the title that starts `line` ends, which is before any "1. e2"; NULL if none starts it. */
const char *title_end(Source source, const char *line);

/* True at "1." or "1)" and a move, with none of the characters `barred` (or NULL) between. */
bool opens_game(Source source, const char *at, const char *barred);

#endif
