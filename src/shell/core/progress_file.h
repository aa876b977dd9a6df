/* What the reader and the writer of the progress file share. */
#ifndef SHELL_CORE_PROGRESS_FILE_H
#define SHELL_CORE_PROGRESS_FILE_H

#include "shell/core/progress.h"

/* The members of Progress, in order. */
#define PROGRESS_FIELDS 7
extern const char *const progress_labels[PROGRESS_FIELDS];
extern const uint8_t progress_sizes[PROGRESS_FIELDS];

/* The closing check of the file that `progress` continues. */
extern uint16_t progress_check;

/* True if `progress` differs from what it was at the last call. */
bool progress_has_changed(void);

#endif
