/* The position that the shell rewinds to. */
#ifndef SHOGI_GAME_START_H
#define SHOGI_GAME_START_H

#include "shell/game.h"

/* Makes the current position the start. */
void start_here(void);

/* The solution that a book gives for that start. Setting a start makes it 0 plies. */
extern const GameMove *book_line;
extern uint8_t book_plies;

#endif
