/* What a game gives `booklet`, which writes a whole LaTeX document to standard output. */
#ifndef PRINT_BOOKLET_H
#define PRINT_BOOKLET_H

#include "record/book.h"

typedef struct {
    const char *title;  /* for a book that has none */
    const char *puzzle; /* what one is called: "shogi problem" */
    void (*write_text)(FILE *out, const char *text);
    void (*write_introduction)(const Book *book);   /* the rest of the cover */
    void (*write_puzzle)(const BookEntry *entry);   /* half as wide as the page */
    void (*write_solution)(const BookEntry *entry); /* after its number */

    /* These are LaTeX. */
    const char *definitions;
    const char *number_width;
    const char *above_title;
    const char *chapter; /* up to its name */
    const char *hints;   /* the two headings */
    const char *solutions;
} Booklet;

extern const Booklet booklet;
extern const char booklet_details[]; /* for --help */

/* Writes the user's text between two pieces of LaTeX, or nothing if it is NULL. */
void put_text(const char *before, const char *text, const char *after);

#endif
