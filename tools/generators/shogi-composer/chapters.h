/* Chooses the book from the shelves. */
#ifndef SHOGI_COMPOSER_CHAPTERS_H
#define SHOGI_COMPOSER_CHAPTERS_H

/* Prints it, or exits if the shelves cannot fill a chapter. */
void write_book(unsigned problems_in_a_chapter);

#endif
