/* A whole game of Quoridor, read from a record and known to be legal. */
#ifndef RECORD_QUORIDOR_GAME_RECORD_H
#define RECORD_QUORIDOR_GAME_RECORD_H

#include <stdio.h>

#include "quoridor/rules/rules.h"
#include "record/quoridor/notations.h"
#include "record/reading.h"

typedef struct {
    Position start;
    Move moves[RECORD_MAX_PLIES];
    uint16_t count;
    Transcript written; /* the title, tags, comments and result; release with transcript_free */
} GameRecord;

extern const Rules quoridor_rules;

/* "red" and "blue". */
extern const char *const player_names[2];

/* These leave `position` at the end of the game. On failure there is nothing to release. */
bool game_record_scan(GameRecord *game, const Text *text, Notation from, Problem *problem);
bool game_record_read_file(GameRecord *game, const char *path, Notation from, Problem *problem);

PlayedGame game_record_played(const GameRecord *game);

/* How the game stands, in words, when `position` is at its end: "blue to move", "red wins". */
const char *game_record_status(const GameRecord *game);

/* All of it, as a plain record: a save loses its Format tag and closing check. */
void game_record_write(FILE *out, const GameRecord *game, Notation to);

#endif
