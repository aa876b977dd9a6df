#include "shell/core/progress.h"

#include <stddef.h>
#include <string.h>

#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/progress_file.h"
#include "shell/core/safe_file.h"
#include "shell/shell.h"
#include "sound.h"

#define NOTICE_FRAMES 250

#define OURS   PROGRESS_BYTES
#define STORED ((uint8_t *)&progress_stored)

#define IS_IN(member, bytes) ((uint8_t)(at - offsetof(Progress, member)) < (bytes))

Progress progress, progress_stored;
bool progress_is_in_memory_only, progress_has_warned;
Marks progress_marks;
uint8_t progress_earned[2 * PROGRESS_LEVELS] = {0}; /* so among the data, which has room */

/* Where a damaged file is kept. */
static char aside[] = GAME_PROGRESS_FILE ".1";
#define ASIDE_DIGIT aside[sizeof aside - 2]

static uint8_t status;

bool progress_is_blank(void) {
    return !progress.level && !memcmp(OURS, OURS + 1, sizeof progress - 1);
}

uint8_t progress_find_marks(void) {
    uint8_t at;

    at = 0;
    while (at != sizeof progress.puzzles && (progress.puzzles[at] != progress_marks.key[0] ||
                                             (progress.puzzles + 1)[at] != progress_marks.key[1])) {
        at += sizeof(Marks);
    }
    return at;
}

void progress_join_marks(void) {
    uint8_t at;

    at = progress_find_marks();
    if (at == sizeof progress.puzzles) {
        memmove(progress.puzzles + sizeof(Marks), progress.puzzles,
                sizeof progress.puzzles - sizeof(Marks));
        at = 0;
    } else {
        progress_marks.solved[0] |= (progress.puzzles + 2)[at];
        progress_marks.solved[1] |= (progress.puzzles + 3)[at];
    }
    memcpy(progress.puzzles + at, &progress_marks, sizeof(Marks));
}

/* The file is in game_scratch. Its tallies gain what ours have gained, and its settings stand
 * unless ours have changed. One that is damaged or missing is taken to hold at least what it did.
 * A whole one that has fallen behind is on another disk, and gains what was earned meanwhile.
 * Our old marks are left in game_scratch. */
static void merge_bytes(void) {
    uint8_t at;
    uint8_t ours, theirs, before, earned;
    bool has_new_names;

    has_new_names = memcmp(progress.names, progress_stored.names, sizeof progress.names) != 0;
    for (at = 0; at != sizeof progress; ++at) {
        ours = OURS[at];
        before = STORED[at];
        theirs = game_scratch[at];
        game_scratch[at] = ours;
        if (IS_IN(puzzles, sizeof progress.puzzles)) {
            before = ours;
        } else if (status && theirs < before) {
            theirs = before;
        }
        if (IS_IN(wins, sizeof progress.wins + sizeof progress.losses)) {
            earned = progress_earned[(uint8_t)(at - offsetof(Progress, wins))];
            if (theirs >= before) {
                ours += (uint8_t)(theirs - before);
                if (ours < theirs) {
                    ours = UINT8_MAX;
                }
            } else if ((uint8_t)(ours - theirs) > earned) {
                ours = (uint8_t)(theirs + earned);
            }
        } else if (ours == before && !(has_new_names && IS_IN(names, sizeof progress.names))) {
            ours = theirs;
        }
        OURS[at] = ours;
        STORED[at] = theirs;
    }
}

static void merge(void) {
    uint8_t at;

    merge_bytes();
    at = offsetof(Progress, puzzles) + sizeof progress.puzzles;
    do {
        at -= (uint8_t)sizeof(Marks);
        memcpy(&progress_marks, game_scratch + at, sizeof(Marks));
        if (progress_marks.solved[0] | progress_marks.solved[1]) {
            progress_join_marks();
        }
    } while (at != offsetof(Progress, puzzles));
#ifndef GAME_IS_PUZZLES_ONLY
    if (progress.level >= game_level_count) {
        progress.level = 0;
    }
#endif
    for (at = RECORD_NAME_SIZE - 1; at < (uint8_t)sizeof progress.names; at += RECORD_NAME_SIZE) {
        ((char *)progress.names)[at] = '\0';
    }
    sound_muted = progress.is_muted;
}

/* A power cut may have left the only whole copy in the draft. A file that cannot be read is tried
 * twice, and then counts as damaged. */
static void read_best_copy(void) {
    safe_aim(GAME_PROGRESS_FILE);
    status = progress_read(GAME_PROGRESS_FILE);
    if (status >= FILE_MISSING && status != PROGRESS_LATER) {
        if (progress_read(safe_draft) == FILE_OK) {
            safe_found = safe_draft;
            status = FILE_OK;
        } else if (status == FILE_MISSING) {
            memset(game_scratch, 0, sizeof progress);
        } else if ((status = progress_read(GAME_PROGRESS_FILE)) == FILE_FAILED) {
            status = PROGRESS_DAMAGED;
        }
    }
}

static bool is_changed(void) {
    return memcmp(&progress, &progress_stored, sizeof progress) != 0;
}

/* What was saved of the file goes into the draft first, so that it is there at the next start. */
static void set_damaged_file_aside(void) {
    file_remove(safe_draft);
    status = safe_create(safe_draft, progress_put);
    if (status) {
        file_remove(safe_draft);
        return;
    }
    safe_found = safe_draft;
    ASIDE_DIGIT = '1';
    while ((status = file_rename(GAME_PROGRESS_FILE, aside)) == FILE_EXISTS && ASIDE_DIGIT != '9') {
        if (++ASIDE_DIGIT == '9') {
            file_remove(aside);
        }
    }
}

/* Returns true if it has set a damaged file aside. */
static bool bring_up_to_date(void) {
    bool is_set_aside;

    is_set_aside = false;
    read_best_copy();
    if (status == FILE_OK || status == FILE_MISSING || status == PROGRESS_DAMAGED) {
        merge();
        if (status == PROGRESS_DAMAGED) {
            progress_is_in_memory_only = true;
            set_damaged_file_aside();
            is_set_aside = !status;
        } else {
            status = FILE_OK;
        }
    }
    progress_is_in_memory_only |= is_changed();
    if (progress_is_in_memory_only && !status) {
        status = safe_write(progress_put);
        if (safe_has_copy) {
            memcpy(&progress_stored, &progress, sizeof progress);
            progress_is_in_memory_only = false;
        }
    }
    return is_set_aside;
}

static void wait_to_be_read(const char *prompt, uint16_t frames) {
    message_keys(prompt);
    key_pause_for(frames);
    message_clear();
}

void progress_recall(void) {
    bool is_set_aside;

    SHELL_LOCK_FILES(true);
    is_set_aside = bring_up_to_date();
    SHELL_LOCK_FILES(false);
    if (is_set_aside) {
        message_error("Damaged progress: now in ");
        message_add(aside);
        wait_to_be_read(NOTE("What could be read is kept.") ON_RETURN("OK") OR_CLICK, 0);
    }
    /* To have no drive is no fault, and the ladder's page tells of it. */
    if (!progress_is_in_memory_only) {
        progress_has_warned = false;
    } else if (!progress_has_warned && status != FILE_NO_DRIVE) {
        progress_has_warned = true;
        if (status == PROGRESS_LATER) {
            message_error("A newer program's file");
        } else {
            message_disk_error(status);
        }
        wait_to_be_read(NOTE("Progress is not being saved.") ON_RETURN("OK") OR_CLICK,
                        NOTICE_FRAMES);
    }
}

void progress_store(void) {
    progress.is_muted = sound_muted;
    if (is_changed()) {
        message_keys(NOTE("Saving your progress..."));
        message_draw();
        progress_recall();
    }
}
