/* The defence, once play has left the book. */
#ifndef SHOGI_PUZZLES_DEFENCE_H
#define SHOGI_PUZZLES_DEFENCE_H

#include <stdbool.h>

/* The defender's last move left no mate in the plies that remain. */
extern bool defence_has_escaped;

#endif
