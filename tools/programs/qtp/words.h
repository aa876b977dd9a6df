/* How the Quoridor Text Protocol spells players and moves. Black is our red, and squares are in
 * northwest notation. */
#ifndef QTP_WORDS_H
#define QTP_WORDS_H

#include "quoridor/rules/board.h"

extern const char *const qtp_colours[2];

/* RED, BLUE or NOBODY. */
uint8_t qtp_parse_colour(const char *word);

/* `way` is NULL for a pawn's move. Returns the move, or a TEXT_ error of move_text.h. */
uint8_t qtp_parse_move(const char *square, const char *way);

/* "E7" or "E7 h", in a buffer that the next call reuses. */
const char *qtp_spell_move(Move move);

/* Cuts `line` into words in place. Stores at most `most` and returns how many there are. */
int qtp_split(char *line, char **words, int most);

#endif
