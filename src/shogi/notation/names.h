/* The pieces in English. */
#ifndef SHOGI_NOTATION_NAMES_H
#define SHOGI_NOTATION_NAMES_H

#include "shogi/rules/board.h"

extern const char *const kind_names[KIND_LIMIT];

#endif
