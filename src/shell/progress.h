/* What a program remembers of its player: in memory, and on the disk when there is one. */
#ifndef SHELL_PROGRESS_H
#define SHELL_PROGRESS_H

#include "shell/record.h"

#define PROGRESS_LEVELS 9

/* All zeros for a newcomer. */
typedef struct {
    uint8_t level; /* of a new game, less 1 */
    uint8_t is_muted;
    uint8_t wins[PROGRESS_LEVELS], losses[PROGRESS_LEVELS];
    uint8_t options[8];  /* the game's own */
    uint8_t puzzles[96]; /* the puzzle book's own */
    char names[GAME_SIDES][RECORD_NAME_SIZE];
} Progress;

extern Progress progress;

/* Call it after a change. */
void progress_store(void);

#endif
