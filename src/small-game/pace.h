/* Lets a person see each move before the computer's next, however quickly that was found. */
#ifndef SMALL_GAME_PACE_H
#define SMALL_GAME_PACE_H

/* For view_move: holds the computer's move back until the last one has been on show long enough. */
void pace_keep(void);

#endif
