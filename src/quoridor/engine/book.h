/* The opening book: a tree of lines from the starting position, which tools/generators/book makes.
 * Each line stands for its mirror image too. */
#ifndef QUORIDOR_ENGINE_BOOK_H
#define QUORIDOR_ENGINE_BOOK_H

#include "quoridor/rules/repetition.h"

/* The tree, parents first. A move's mark is its ply, counted from 1, plus BOOK_PLAYS if the engine
 * may choose it as well as answer it. A mark of 0 ends the tree. */
#define BOOK_PLAYS 0x80
#define BOOK_PLIES 12 /* no line is longer */
extern const Move book_moves[];
extern const uint8_t book_marks[];

/* One of the book's moves after the game so far, by the dice; or NO_MOVE. */
Move book_move(const PlayedGame *game);

#endif
