/* What a record says besides its moves. */
#ifndef TOOLS_PROGRAMS_LOAD_PLAYERS_H
#define TOOLS_PROGRAMS_LOAD_PLAYERS_H

#include "record/transcript.h"

/* Puts the players, the level, the score and the result into `record`, whose moves have just been
 * read. What no tag gives stays as it is. */
void take_players_and_result(const Transcript *written);

#endif
