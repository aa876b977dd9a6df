/* A line of play as text. */
#ifndef PUZZLES_LINE_TEXT_H
#define PUZZLES_LINE_TEXT_H

#include "quoridor/rules/board.h"

/* "e3h e8 e2", in a buffer that the next call reuses. At most MAX_PROOF_PLIES + 1 moves. */
const char *line_to_text(const Move *line, unsigned length);

#endif
