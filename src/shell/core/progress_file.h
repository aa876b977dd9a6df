/* The text of the progress file (docs/progress.md). */
#ifndef SHELL_CORE_PROGRESS_FILE_H
#define SHELL_CORE_PROGRESS_FILE_H

#include "files.h"
#include "shell/core/progress.h"

/* Beside the FILE_ statuses. */
enum {
    PROGRESS_DAMAGED = FILE_FAILED + 1,
    PROGRESS_LATER /* whole, but of a later version */
};

/* Reads as much as it can into game_scratch, as a Progress. FILE_OK if the file is whole. */
uint8_t progress_read(const char *name);

/* The contents for safe_write. */
void progress_put(void);

#endif
