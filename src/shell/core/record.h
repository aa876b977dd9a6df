/* The record of the game in progress: who plays, where it started, and every move. */
#ifndef SHELL_CORE_RECORD_H
#define SHELL_CORE_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/game.h"

#define RECORD_MAX_PLIES GAME_MAX_PLIES
#define RECORD_NAME_SIZE 13

/* The lowest outcome that the players can declare. Among four, resigning would name no winner. */
#if GAME_SIDES == 2
#define RECORD_FIRST_VERDICT OUTCOME_FIRST_WINS
#else
#define RECORD_FIRST_VERDICT OUTCOME_DRAW
#endif

/* The players come first, so that they can be copied as one. */
typedef struct {
    bool is_computer[GAME_SIDES];
    uint8_t level;
    uint8_t scores[GAME_SIDES];               /* wins in the games before this rematch */
    char names[GAME_SIDES][RECORD_NAME_SIZE]; /* of people; padded with zeros */
    uint8_t verdict; /* the outcome by resignation or agreement, else OUTCOME_NONE */
    uint16_t length; /* counts the moves that were taken back and can be redone */
    char start[GAME_POSITION_TEXT_SIZE];
    GameMove moves[RECORD_MAX_PLIES];
} Record;

extern Record record;

/* How many of the moves have been made in the game's current position. */
extern uint16_t record_ply;

/* Forgets the moves and goes to record.start, which must be a legal position. */
void record_clear(void);

/* Sets the current position to the one after `ply` moves, at most record.length. */
void record_seek(uint16_t ply);

/* True if no move can be redone. */
bool record_is_at_end(void);

bool record_is_full(void);

/* The next recorded move; makes it; takes the last one back. There must be such a move. */
GameMove record_next_move(void);
void record_advance(void);
void record_retreat(void);

/* Sets the start and the current position afresh, after the game was used for something else. */
void record_restore(void);

/* Drops any moves that could be redone, and sets the verdict. */
void record_close(uint8_t verdict);

/* Makes a legal move, in place of any that could be redone. The record must not be full. */
void record_add(GameMove move);

/* How the game stands at record_ply, counting a resignation or an agreed draw. */
uint8_t record_outcome(void);

#endif
