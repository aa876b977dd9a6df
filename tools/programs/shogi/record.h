/* What shogi's commands share of records. */
#ifndef SHOGI_RECORD_H
#define SHOGI_RECORD_H

#include "commands/commands.h"
#include "shogi/rules/move.h"

/* As read_game, for FILE. It may also be a KIF file, which leaves the position at its start. */
const Transcript *read_record_or_kif(const Arguments *arguments);

/* If GOTE is to move and is not in check, GOTE is the attacker: this turns the board round, so that
 * SENTE is, and returns true. */
bool turn_for_attacker(void);
Move turned_move(Move move);

#endif
