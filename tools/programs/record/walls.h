/* A wall whose kind or direction is written apart from its square would pass for a pawn's move. */
#ifndef RECORD_WALLS_H
#define RECORD_WALLS_H

#include "record/clues.h"
#include "record/problem.h"
#include "record/transcript.h"

bool game_has_walls(void);

/* True if any word from `at` up to `end` is one such as "wall" or "vertical". */
bool mentions_wall(const char *at, const char *end);

/* True for a few words that start with one. */
bool calls_it_wall(const char *at, const char *end);

/* Refuses a square that is called a wall; and, in a record that writes no wall in full, a square
 * that has something beside it which may say so in other words. */
bool check_walls(Source source, const Transcript *written, const Ply *plies, unsigned count,
                 Problem *problem);

#endif
