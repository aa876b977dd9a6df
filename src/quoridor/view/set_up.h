/* The set-up mode: places pawns and walls, and starts a game from there. An overlay. */
#ifndef QUORIDOR_VIEW_SET_UP_H
#define QUORIDOR_VIEW_SET_UP_H

void set_up_run(void);

#endif
