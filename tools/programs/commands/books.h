/* What the commands on puzzle books share, and `plain`. */
#ifndef COMMANDS_BOOKS_H
#define COMMANDS_BOOKS_H

#include "cli/command.h"
#include "record/book.h"

extern const Command plain_command;

/* A file that is no book is fatal. */
Book read_book(const char *path);

/* Plays the entry. A fault is fatal, and so is the lack of a solution. */
void require_solution(const char *path, BookEntry *entry, const Rules *rules);

/* The end of `prove`: frees the book, and returns the exit status. */
int sum_up_proofs(const char *path, Book *book);

#endif
