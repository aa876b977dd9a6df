#ifndef SHOGI_VIEW_EDITOR_H
#define SHOGI_VIEW_EDITOR_H

/* Lets the player set up a problem and have it solved. The position is kept for the next visit. */
void editor_run(void);

#endif
