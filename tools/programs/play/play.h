/* The `play` command of any game: the shell on the terminal platform. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "record/transcript.h"
#include "shell/game.h"

extern const char play_summary[];
extern const char play_details[];

/* Has the shell open at the end of a game, not on the title. `start` ("" for the usual one) and
 * the transcript's `moves` must be legal. The players and level come from a save's tags; where
 * there are none, the person has the move. */
void play_set_record(const Transcript *written, const char *start, const GameMove *moves);

/* Runs the game until the player quits, and returns the exit status. */
int play_in_terminal(void);

#endif
