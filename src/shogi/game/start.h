/* The position that the shell rewinds to. */
#ifndef SHOGI_GAME_START_H
#define SHOGI_GAME_START_H

/* Makes the current position the start. */
void start_here(void);

#endif
