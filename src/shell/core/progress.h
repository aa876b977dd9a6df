/* What a program remembers of its player: in memory, and in the file GAME_PROGRESS_FILE when the
 * disk allows (docs/progress.md). Other programs may share that file, and the disk may be changed.
 */
#ifndef SHELL_CORE_PROGRESS_H
#define SHELL_CORE_PROGRESS_H

#include "shell/core/record.h"

#define PROGRESS_VERSION "2"
#define PROGRESS_LEVELS  11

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

/* What the file held when it was last seen. The rest of `progress` is this program's to add. */
extern Progress progress_stored;

/* The wins and then the losses since the program started, of which another disk may lack any. */
extern uint8_t progress_earned[2 * PROGRESS_LEVELS];

/* Takes in what the file has gained, and then writes it if it lacks anything. It uses game_scratch,
 * the message line and the key line, and may wait for the player to read of a fault. */
void progress_recall(void);

/* The same, but only if `progress` has changed. */
void progress_store(void);

#define PROGRESS_BYTES ((uint8_t *)&progress)

/* True for a newcomer: nothing has been won, lost, solved or set. */
bool progress_is_blank(void);

/* True if something could not be written; and if the player has been told. */
extern bool progress_is_in_memory_only, progress_has_warned;

/* progress.puzzles is a row of these, the newest first. */
typedef struct {
    uint8_t key[2];
    uint8_t solved[2];
} Marks;

extern Marks progress_marks;

/* Where progress_marks.key is in progress.puzzles, or the size of that. */
uint8_t progress_find_marks(void);

/* Adds progress_marks to those of its key. A new key takes the place of the oldest. */
void progress_join_marks(void);

#endif
