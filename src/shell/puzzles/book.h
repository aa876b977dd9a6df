/* Reads the puzzle book (docs/puzzles.md), whole, split or packed. It is divided into parts: a
 * chapter, or BOOK_PART_PUZZLES puzzles of a longer one. One part at a time is on the shelf, in
 * memory. Reading uses game_scratch. */
#ifndef SHELL_PUZZLES_BOOK_H
#define SHELL_PUZZLES_BOOK_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/puzzles/puzzle.h"

#define BOOK_MAX_PARTS    18
#define BOOK_PART_PUZZLES 10
#define BOOK_TITLE_LENGTH 14 /* as much as a menu shows */

extern char book_title[BOOK_TITLE_LENGTH + 1];

extern uint8_t book_part_count;
extern uint8_t book_part_sizes[BOOK_MAX_PARTS];
char *book_part_title(uint8_t part);

/* The part that was chosen last. */
extern uint8_t book_entry_count;
Puzzle *book_entry(uint8_t place);
extern char book_lesson[]; /* "" if it has none */

/* Finds the book and lists its parts. False, with a message, if there is nothing to play. */
bool book_open(void);

/* Says on the message line if the opened book was too long, or was whole and had a bad entry. */
void book_report(void);

/* Shelves a part of an opened book, unless it is there. False, with a message, if that fails. */
bool book_choose_part(uint8_t part);

#endif
