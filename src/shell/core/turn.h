/* One turn: a person's choice of move, and the playing of anyone's. */
#ifndef SHELL_CORE_TURN_H
#define SHELL_CORE_TURN_H

#include "shell/game.h"

/* Shows the prompt and the cursor, which starts on *choice as a hint unless that is GAME_NO_MOVE.
 * Sets *choice to the legal move that the person picks or types, or else to GAME_NO_MOVE. Returns
 * a key that the current menu takes, if one ended the turn, or else INPUT_NONE. */
uint8_t turn_ask(const char *keys, GameMove *choice);

/* The parts of turn_ask, for a caller that has work to do between keys. turn_take_key waits for
 * one, and is true if the turn is over. After turn_end, these two hold what turn_ask would give. */
void turn_begin(const char *keys, GameMove hint);
bool turn_take_key(void);
void turn_end(void);
extern GameMove turn_choice;
extern uint8_t turn_command;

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
