/* What a small game gives besides shell/game.h. In return, defaults.c and panel.c supply the parts
 * of that interface which are the same for all of them. */
#ifndef SMALL_GAME_SMALL_GAME_H
#define SMALL_GAME_SMALL_GAME_H

/* The current position as game_set_start reads it, in a buffer that the next call reuses. */
const char *game_format_position(void);

/* For the panel, at most 15 characters or "": how the game ended, or what to watch out for. */
const char *view_remark(void);

/* Draws the rules on an empty screen, above the message line. */
void view_help(void);

/* For the menus. game_command answers it with MODE_HELP. */
#define HELP_ITEM "?How to play\n"

#endif
