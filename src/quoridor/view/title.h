/* The title screen and its tune. An overlay. */
#ifndef QUORIDOR_VIEW_TITLE_H
#define QUORIDOR_VIEW_TITLE_H

/* The title borrows the board's tiles, and title_leave gives them back. */
void title_enter(void);
void title_leave(void);

#endif
