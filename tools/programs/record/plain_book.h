/* A puzzle book in the plain form that the game reads (docs/puzzles.md): ASCII, one tag a line. */
#ifndef RECORD_PLAIN_BOOK_H
#define RECORD_PLAIN_BOOK_H

#include "record/book.h"

/* Plays each entry and writes it. One with a fault is written as it stands, for the game to report.
 */
void write_plain_book(FILE *out, Book *book);

/* Says on standard error which of the words the game has no room for. */
void warn_of_game_limits(const Book *book);

#endif
