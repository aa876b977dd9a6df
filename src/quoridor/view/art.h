/* The program's tiles and sprites: the board's, and those of its own players. */
#ifndef QUORIDOR_VIEW_ART_H
#define QUORIDOR_VIEW_ART_H

#ifdef QUORIDOR_FOR_FOUR
#include "four_art.h"
#else
#include "quoridor_art.h"
#endif

#endif
