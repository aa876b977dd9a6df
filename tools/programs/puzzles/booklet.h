/* A puzzle book for printing. */
#ifndef PUZZLES_BOOKLET_H
#define PUZZLES_BOOKLET_H

#include <stdio.h>

#include "record/book.h"

/* A whole LaTeX document that needs no package. No entry may have a fault. */
void write_booklet(FILE *out, const Book *book);

#endif
