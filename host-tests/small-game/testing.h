/* What the small games' tests share. They drive a game through shell/game.h. */
#ifndef SMALL_GAME_TESTING_H
#define SMALL_GAME_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "shell/game.h"
#include "small-game/small_game.h"

/* Sets a start ("" is the usual one) and plays moves that spaces separate. All must be legal. */
void set_game(const char *start, const char *moves);

/* The reason why the move is refused, or "". */
const char *refusal_of(const char *move);

/* Writes every byte that the game accepts as a move, and returns their count. */
unsigned legal_moves(uint8_t *moves);

uint8_t random_move(uint64_t *state);

/* Plays on to the end, or for 300 plies. Level 0 moves at random. */
uint8_t play_out(uint8_t first_level, uint8_t second_level, uint16_t seed);

/* thinking_report ends a search when it has been called this often; 0 is never. */
extern unsigned reports_until_stop;

#endif
