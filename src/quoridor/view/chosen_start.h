/* What the options leave behind when their overlay goes. */
#ifndef QUORIDOR_VIEW_CHOSEN_START_H
#define QUORIDOR_VIEW_CHOSEN_START_H

#include "quoridor/notation/position_text.h"

/* The position that the options ask for, or "" for the usual one. */
extern char chosen_start[POSITION_TEXT_SIZE];

#endif
