/* Beginner's warnings to the person who plays against it. */
#ifndef ANIMAL_SHOGI_VIEW_WARNING_H
#define ANIMAL_SHOGI_VIEW_WARNING_H

#include "animal-shogi/rules.h"

/* True if Beginner would warn that this legal move leaves the lion to be taken. */
bool warns_against(Move move);

/* Adds to the message about Beginner's move, if that attacks the lion. */
void warn_of_attack(void);

#endif
