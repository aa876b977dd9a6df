/* Moves can be legal and yet not be the game that was meant. */
#ifndef RECORD_TURNS_H
#define RECORD_TURNS_H

#include "record/clues.h"
#include "record/problem.h"
#include "record/transcript.h"

/* Refuses a move that may be a note, or that is out of step with its side or its number. */
bool check_turns(Source source, const Transcript *written, const Ply *plies, unsigned count,
                 Problem *problem);

#endif
