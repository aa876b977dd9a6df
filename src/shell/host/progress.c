/* The player's progress, as a page carries it between programs and restores it from a copy. */
#include "shell/core/progress.h"

#include <string.h>

#include "shell/core/progress_file.h"
#include "shell/core/safe_file.h"
#include "shell/host.h"

void *host_progress(bool is_stored) {
    return is_stored ? &progress_stored : &progress;
}

uint32_t host_progress_size(void) {
    return sizeof progress;
}

const char *host_progress_file(void) {
    return GAME_PROGRESS_FILE;
}

/* The copy may hold these very games, so adding would count them twice. */
static void keep_greater(uint8_t *ours, const uint8_t *theirs) {
    for (uint8_t level = 0; level != PROGRESS_LEVELS; ++level) {
        ours[level] = theirs[level] > ours[level] ? theirs[level] : ours[level];
    }
}

static void fill_if_blank(void *ours, const void *theirs, size_t size) {
    static const Progress blank;

    if (memcmp(ours, &blank, size) == 0) {
        memcpy(ours, theirs, size);
    }
}

bool host_join_progress(void) {
    Progress copy;
    uint8_t status;

    if (progress_read(HOST_FILE) != FILE_OK) {
        return false;
    }
    memcpy(&copy, game_scratch, sizeof copy);
    status = progress_read(GAME_PROGRESS_FILE);
    if (status != FILE_OK && status != FILE_MISSING) {
        return false;
    }
    memcpy(&progress, status ? (uint8_t *)&copy : game_scratch, sizeof progress);
    keep_greater(progress.wins, copy.wins);
    keep_greater(progress.losses, copy.losses);
    fill_if_blank(&progress.level, &copy.level, sizeof copy.level);
    fill_if_blank(progress.options, copy.options, sizeof copy.options);
    fill_if_blank(progress.names, copy.names, sizeof copy.names);
    for (size_t at = sizeof copy.puzzles; at;) {
        at -= sizeof(Marks);
        memcpy(&progress_marks, copy.puzzles + at, sizeof(Marks));
        if (progress_marks.solved[0] | progress_marks.solved[1]) {
            progress_join_marks();
        }
    }
    file_remove(HOST_FILE);
    return safe_create(HOST_FILE, progress_put) == FILE_OK;
}
