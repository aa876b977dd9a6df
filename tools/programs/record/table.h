/* A record kept as a table, in a spreadsheet or on a web page. Its heading says which columns hold
 * the moves, so they may come in any order, among others for times, scores and notes. */
#ifndef RECORD_TABLE_H
#define RECORD_TABLE_H

#include "record/dialect.h"
#include "record/text.h"

/* Stands in the flattened text for a move that a row lacks. */
#define TABLE_EMPTY_CELL "(empty cell)"

/* If `text` has a heading that all its rows fit, makes `flat`: the same lines, with each row as its
 * moves and then its notes in braces. Release it with text_free. */
bool table_flatten(Text *flat, const Text *text, const Dialect *dialect);

#endif
