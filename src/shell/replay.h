/* Stepping through the record. It may be part of OVERLAY_SAVES. */
#ifndef SHELL_REPLAY_H
#define SHELL_REPLAY_H

#include <stdbool.h>

/* Opens at the start of a finished game, or where an unfinished one stands. Returns true if the
 * player chose to play on from the position shown; otherwise the position is put back. No move of
 * the record changes either way. */
bool replay_run(void);

#endif
