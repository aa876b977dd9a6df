/* What the shell tells a page (shell/host.h) and asks of it. It costs other machines nothing. */
#ifndef SHELL_CORE_HOSTING_H
#define SHELL_CORE_HOSTING_H

#ifdef HAS_POINTER

#include <stdbool.h>
#include <stdint.h>

void hosting_begin_game(void);
#define HOST_BEGIN_GAME() hosting_begin_game()

/* True for the side of a friend who is elsewhere, and whose moves come by link. */
bool hosting_is_away(uint8_t side);

/* The friend has a copy of such a game, so its moves and players must stand. */
#define HOST_IS_BY_LINK() (hosting_is_away(0) || hosting_is_away(1))

#else

#define HOST_BEGIN_GAME()

#endif

#endif
