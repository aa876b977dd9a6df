/* A record kept as a table, in a spreadsheet or on a web page. Its heading says which columns hold
 * the moves, so they may come in any order, among others for times, scores and notes. */
#ifndef RECORD_TABLE_H
#define RECORD_TABLE_H

#include "record/lexer.h"

/* Stands in the flattened text for a move that a row lacks, and for a heading that would change
 * the order of the moves but may be only a sentence. */
#define TABLE_EMPTY_CELL "(empty cell)"
#define TABLE_UNCLEAR    "(unclear heading)"

/* If the source has a heading that all its rows fit, makes `flat`: the same lines, with each row as
 * its moves and then its notes in braces. Release it with text_free. */
bool table_flatten(Text *flat, Source source);

#endif
