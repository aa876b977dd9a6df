/* Puzzle books for the game itself, in the terminal and on a C64: both get the plain form. */
#ifndef PLAY_BOOKS_H
#define PLAY_BOOKS_H

#include "record/reading.h"

/* A program that has puzzles sets this before it runs a command. */
extern const Rules *book_rules;

/* If it is set: the plain text of a book that takes the place of the program's own. */
extern char *given_book;

/* For terminal_open_text: a book's plain form, or NULL if the file is no book. */
FILE *open_plain_book(const char *name, const char *path);

#endif
