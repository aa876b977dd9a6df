/* A puzzle book (docs/puzzles.md), read whole. */
#ifndef PUZZLES_BOOK_H
#define PUZZLES_BOOK_H

#include "quoridor/rules/rules.h"
#include "record/tag.h"
#include "shell/game.h"

#define MAX_SOLUTION_MOVES (GAME_POSITION_TEXT_SIZE / 3)

/* Text is UTF-8 on the heap, and NULL where the book gives none. */
typedef struct {
    char *chapter; /* of a chapter that starts with this puzzle */
    char *lesson;
    char *number;
    char *author;
    char *hint;
    char *position_text;
    char *solution_text;
    unsigned line;
    Problem fault; /* an empty message if the entry is legal */
    Position start;
    Move solution[MAX_SOLUTION_MOVES];
    unsigned solution_length; /* 0 if none is given, which is no fault here */
} BookEntry;

typedef struct {
    char *title;
    BookEntry *entries;
    unsigned count; /* at least 1 */
} Book;

/* A bad entry does not refuse the book. On failure there is nothing to free. */
bool book_scan(Book *book, const Text *text, Problem *problem);

void book_free(Book *book);

/* Sets the entry's fault, "puzzle 7: ...", unless it has one. */
void entry_refuse(BookEntry *entry, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
