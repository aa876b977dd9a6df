/* The ladder's picture. A game with GAME_HAS_FACES draws its own, in its ladder folder. */
#ifndef SHELL_LADDER_PAGE_H
#define SHELL_LADDER_PAGE_H

#include <stdint.h>

/* The page may cover the game. Closing it shows the game again. */
void page_open(void);
void page_close(void);

/* Shows the player on one rung, or on the ground at 0, and picks out another. */
void page_draw(uint8_t climber, uint8_t chosen);

/* With GAME_HAS_FACES: how each level plays, from level 1, in at most 38 characters. */
extern const char *const page_habits[];

#endif
