#include "shell/core/progress.h"

#include "shell/core/message.h"
#include "shell/core/progress_file.h"
#include "shell/core/safe_file.h"
#include "sound.h"

#define BYTES ((const uint8_t *)&progress)

Progress progress;
bool progress_is_in_memory_only;
uint16_t progress_check;

const char *const progress_labels[PROGRESS_FIELDS] = {"level",   "muted",   "wins", "losses",
                                                      "options", "puzzles", "names"};
const uint8_t progress_sizes[PROGRESS_FIELDS] = {1,
                                                 1,
                                                 sizeof progress.wins,
                                                 sizeof progress.losses,
                                                 sizeof progress.options,
                                                 sizeof progress.puzzles,
                                                 sizeof progress.names};

/* A write that failed may still have left its draft whole. */
static uint16_t attempted_check;
static uint8_t at;

bool progress_has_changed(void) {
    static uint16_t last_sum;
    uint16_t sum;

    sum = 0;
    for (at = 0; at != sizeof progress; ++at) {
        sum += (uint16_t)(sum << 8);
        sum += BYTES[at];
    }
    if (sum == last_sum) {
        return false;
    }
    last_sum = sum;
    return true;
}

/* Zeros at the end of a field are left out. */
static void put_progress(void) {
    uint8_t field;
    uint8_t start;
    uint8_t end;

    safe_put_tag("progress", PROGRESS_VERSION);
    start = 0;
    for (field = 0; field != PROGRESS_FIELDS; ++field) {
        safe_put(progress_labels[field]);
        at = start;
        start += progress_sizes[field];
        end = start;
        while (end != at && !BYTES[(uint8_t)(end - 1)]) {
            --end;
        }
        for (; at != end; ++at) {
            safe_put(" ");
            safe_put(number_text(BYTES[at]));
        }
        safe_put("\n");
    }
}

void progress_store(void) {
    progress.is_muted = sound_muted;
    if (!progress_has_changed()) {
        return;
    }
    message_keys(NOTE("Saving your progress..."));
    message_draw();
    progress_is_in_memory_only = true;
    /* Any other whole file is from another disk or a later release, and would be lost. */
    if (safe_look_whole(GAME_PROGRESS_FILE)) {
        if (safe_check != progress_check && safe_check != attempted_check) {
            return;
        }
        progress_check = safe_check;
    }
    if (safe_write(put_progress) == FILE_OK) {
        progress_is_in_memory_only = false;
    }
    attempted_check = safe_check;
}
