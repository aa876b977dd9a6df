/* Shogi as the readers of records and books need it. */
#ifndef SHOGI_RECORD_H
#define SHOGI_RECORD_H

#include "record/reading.h"
#include "shogi/rules/move.h"

/* The rules of shogi, from the position as it is written. */
extern const Rules shogi_rules;

/* Those of a problem: GOTE holds the rest of the set, and SENTE must check. */
extern const Rules problem_rules;

/* Leaves the position at the end of a record, or exits. */
const Transcript *read_record(const char *path);

/* The same, but the file may also be a KIF file, which leaves the position at its start. */
const Transcript *read_record_or_kif(const char *path);

/* If GOTE is to move and is not in check, GOTE is the attacker: this turns the board round, so that
 * SENTE is, and returns true. */
bool turn_for_attacker(void);
Move turned_move(Move move);

/* Prints moves with a space between them. */
void write_moves(FILE *out, const Move *moves, unsigned count);

/* How the game stands at the end of that record: "sente to move", "gote wins". */
const char *status_text(const Transcript *written);

#endif
