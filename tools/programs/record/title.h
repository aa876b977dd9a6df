/* Telling a title from a line of moves with a slip in it. To take the second for the first would
 * lose moves without a word. */
#ifndef RECORD_TITLE_H
#define RECORD_TITLE_H

#include "record/dialect.h"

/* Where the title that starts `line` ends, or NULL if none does. */
const char *title_end(const Dialect *dialect, const char *line);

/* True for a line such as "Game: e2 e8" when the moves below carry on from it. */
bool title_hides_moves(const Dialect *dialect, const char *title, Token first_move_below);

/* True for a title that names moves, could head a table, or starts like a number or a tag. */
bool is_doubtful_title(const Dialect *dialect, const char *title, const char *end);

/* True for "Move,Red,Blue" and the like, which says nothing about the game. */
bool is_column_heading(const Dialect *dialect, const char *title, const char *end);

#endif
