/* How the game in `record` stands with its players. It outlasts every mode. */
#ifndef SHELL_CORE_CURRENT_H
#define SHELL_CORE_CURRENT_H

#include <stdbool.h>
#include <stdint.h>

#include "files.h"

/* False on the title. A new or loaded game sets it. */
extern bool current_is_on;

/* The game has changed since it was begun, loaded or saved. */
extern bool current_is_unsaved;

/* The computer waits after a command, so that what the command said can be read. */
extern bool current_is_paused;

/* The game's end has been shown. */
extern bool current_is_announced;

/* A new game does not inherit the players of a loaded one. */
extern bool current_has_loaded_players;

/* During a replay record_ply is only the move on show, and the game stands at current_home_ply. */
extern bool current_is_in_replay;
extern uint16_t current_home_ply;

/* The name under which the game was last saved or loaded, or "". */
extern char current_name[FILE_NAME_MAX + 1];

/* Asks before an unsaved game is lost. True if there is none or the player agrees. */
bool current_may_discard(void);

/* Begins a game from a legal position ("" is the usual one). It counts as unsaved at once, since
 * the position may have taken work to set up. */
void current_begin(const char *start);

/* Begins again from the same start, with the players and the score as they are. */
void current_restart(void);

/* Takes up the game that `record` holds, at its end. */
void current_resume(void);

#endif
