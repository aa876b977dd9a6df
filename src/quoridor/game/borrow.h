/* Lends `position` out, for examples and for setting up, while the game's own waits. */
#ifndef QUORIDOR_GAME_BORROW_H
#define QUORIDOR_GAME_BORROW_H

/* The position stays as it is until the borrower changes it. There is one loan at a time, and it
 * uses game_scratch. */
void position_borrow(void);

void position_give_back(void);

#endif
