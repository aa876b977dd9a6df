/* From a game that defines GAME_THINKS_AHEAD: the computer searches its reply to the move under a
 * person's cursor. */
#ifndef SHELL_PLAY_AHEAD_H
#define SHELL_PLAY_AHEAD_H

#include "shell/game.h"

/* As turn_ask (shell/core/turn.h), unless the person picks a move that has been thought about. Then
 * it plays that move, calls thinking_begin, sets *choice to the reply and sets ahead_has_replied.
 */
uint8_t ahead_ask(GameMove *choice);

/* The caller clears it. */
extern bool ahead_has_replied;

#endif
