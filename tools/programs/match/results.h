/* A match's folder: one record a game. The score is always counted from there, so a match that was
 * stopped carries on where it left off. */
#ifndef MATCH_RESULTS_H
#define MATCH_RESULTS_H

#include "match/match.h"
#include "match/score.h"
#include "quoridor/record_writer.h"

typedef struct {
    unsigned number;
    uint32_t seeds[2];
    uint8_t outcome; /* an OUTCOME_ of shell/game.h */
    bool is_forfeit;
    char ending[256];
} MatchGame;

/* The moves are in `record`. The file appears whole or not at all. */
void results_save(const Match *match, const MatchGame *game);

/* Adds a saved game to the score and reports it if it was forfeited. False if it is not there yet.
 * A record from a match with other programs or settings is a fatal error. */
bool results_count(const Match *match, unsigned number, Score *score);

#endif
