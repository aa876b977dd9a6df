/* One turn: a person's choice of move, and the playing of anyone's. */
#ifndef SHELL_TURN_H
#define SHELL_TURN_H

#include "shell/game.h"

/* The key line during turn_ask: view_cursor_keys, unless a mode with other commands changes it. The
 * view may show its own wording of it. */
extern const char *turn_keys;

/* Shows the cursor, on `hint` unless that is GAME_NO_MOVE, and returns the legal move that the
 * person picks or types. A key that the current menu takes ends the turn instead: it is left in
 * key_pending, and the result is GAME_NO_MOVE. */
GameMove turn_ask(GameMove hint);

/* Animates, records and shows a legal move, and says who played it. */
void turn_play(GameMove move);

/* Begins a message with the name of the side to move. */
void turn_name_mover(void);

/* Puts record_outcome() on the message line: "Red wins!". The game must be over. */
void turn_announce_outcome(void);

/* From a game that defines GAME_HAS_WARNINGS: may ask a person to think again about a legal move.
 * False if it is not to be played. */
bool view_confirm_move(GameMove move);

#endif
