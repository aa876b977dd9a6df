/* quoridor/notation/move_text.h, and the word "pass". */
#ifndef FOUR_NOTATION_TURN_TEXT_H
#define FOUR_NOTATION_TURN_TEXT_H

#include "quoridor/notation/move_text.h"

uint8_t turn_from_text(const char *text);
const char *turn_to_text(uint8_t move);

#endif
