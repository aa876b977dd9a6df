/* Plays Quoridor on the emulated C64 as a person would, and follows the game with the PC's rules.
 */
#ifndef EMULATOR_PLAYER_H
#define EMULATOR_PLAYER_H

#include "hands.h"
#include "playout/playout.h"

#define PACKED_FILE "build/corridor.prg"
#define CARTRIDGE   "build/corridor.crt"

/* Who plays. */
enum {
    TWO_PEOPLE,
    RED_COMPUTER,
    BLUE_COMPUTER,
    TWO_COMPUTERS
};

/* The game that the C64 should be showing. */
extern Playout followed;

/* From the title. Two computers are left about to think. */
void start_game(uint8_t players, uint8_t level);

/* These change the PC's game alone. Moves are in modern notation, with single spaces. */
void follow_new_game(void);
void follow_move(Move move);
void follow_moves(const char *text);

/* True after a win, and after the repetition at which two computers take a draw. */
bool is_game_over(void);

/* Enters a move and follows it. */
void enter_move(Move move, Hands hands);

/* Enters each move of a game between two people, and checks the screen after it. */
void play_moves(const char *text, Hands hands);

/* In a person's turn: gives a side to the computer, or takes it back. */
void swap_player(uint8_t side);

/* Plays the move that is aimed at or typed. Returns the cycles from then until the reply is. */
uint64_t press_return_and_await_reply(void);

/* What the PC's engine plays in the followed game, given the C64's seed. */
Move move_on_pc(uint8_t level);

#endif
