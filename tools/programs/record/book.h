/* A puzzle book of any game (docs/puzzles.md), read whole. Only its tags count: no other text can
 * hide or spoil a puzzle. */
#ifndef RECORD_BOOK_H
#define RECORD_BOOK_H

#include "record/reading.h"

/* Text is UTF-8 and belongs to the book. It is NULL where the book gives none. */
typedef struct {
    const char *chapter; /* of a chapter that starts with this puzzle */
    const char *lesson;
    const char *number;
    const char *author;
    const char *hint;
    const char *position;
    const char *solution;
    Tag *tags; /* all of the entry's, from Puzzle on */
    unsigned tag_count;
    unsigned line;
    bool has_bad_tag;
    Problem fault;       /* an empty message if there is none */
    GameMove *moves;     /* the solution, after entry_play */
    unsigned move_count; /* 0 if none is given, which is no fault here */
} BookEntry;

typedef struct {
    const char *title;
    Tag *tags; /* those that belong to no puzzle */
    unsigned tag_count;
    BookEntry *entries;
    unsigned count; /* at least 1 */
} Book;

/* A bad entry does not refuse the book. On failure there is nothing to free. */
bool book_scan(Book *book, const Text *text, Problem *problem);
bool book_read_file(Book *book, const char *path, Problem *problem);

void book_free(Book *book);

/* The value of one of the entry's tags, or NULL. */
const char *entry_tag(const BookEntry *entry, const char *name);

/* It has a Goal that can be neither played nor proved. */
bool entry_is_for_print(const BookEntry *entry);

/* Reads the position and the solution as a record, and leaves the game at the entry's start. False
 * if the entry then has a fault. */
bool entry_play(BookEntry *entry, Rulebook rules);

/* Sets the entry's fault, "puzzle 7: ...", unless it has one. */
void entry_refuse(BookEntry *entry, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
