/* One turn: a person's choice of move, and the playing of anyone's. */
#ifndef SHELL_CORE_TURN_H
#define SHELL_CORE_TURN_H

#include "shell/game.h"

/* Shows the prompt and the cursor, which starts on *choice as a hint unless that is GAME_NO_MOVE.
 * Sets *choice to the legal move that the person picks or types, or else to GAME_NO_MOVE. Returns
 * a key that the current menu takes, if one ended the turn, or else INPUT_NONE. */
uint8_t turn_ask(const char *keys, GameMove *choice);

/* That prompt, for a view that shows it again. */
extern const char *turn_keys;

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
