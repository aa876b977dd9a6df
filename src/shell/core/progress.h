/* What a program remembers of its player: in memory, and in the file GAME_PROGRESS_FILE when the
 * disk allows (docs/progress.md). A disk fault is never shown, and never stops the game. */
#ifndef SHELL_CORE_PROGRESS_H
#define SHELL_CORE_PROGRESS_H

#include "shell/core/record.h"

#define PROGRESS_VERSION "1"
#define PROGRESS_LEVELS  9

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

/* Reads the file. Call it at the start. */
void progress_recall(void);

/* Writes the file if anything has changed, and may use the key line meanwhile. */
void progress_store(void);

/* True if the latest change could not be written. */
extern bool progress_is_in_memory_only;

#endif
