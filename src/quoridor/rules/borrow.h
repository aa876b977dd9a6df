/* Lends `position` out, for examples and for setting up, while the game's own waits. */
#ifndef QUORIDOR_RULES_BORROW_H
#define QUORIDOR_RULES_BORROW_H

/* The position stays as it is until the borrower changes it. There is one loan at a time. */
void position_borrow(void);

void position_give_back(void);

#endif
