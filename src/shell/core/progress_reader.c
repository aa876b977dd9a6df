/* Reads the progress file. */
#include <string.h>

#include "shell/core/progress_file.h"
#include "shell/core/safe_file.h"
#include "shell/core/scanner.h"
#include "sound.h"

/* Where the next number goes, and the end of its field. */
static uint8_t at, end;

/* The numbers after an unknown label are passed over. */
static void find_field(void) {
    uint8_t field;

    end = 0;
    for (field = 0; field != PROGRESS_FIELDS; ++field) {
        at = end;
        end += progress_sizes[field];
        if (scan_text_is(progress_labels[field])) {
            return;
        }
    }
    at = end;
}

static void read_word(void) {
    uint8_t digit;
    uint8_t value;

    value = 0;
    for (digit = 0; (uint8_t)(scan_text[digit] - '0') <= 9; ++digit) {
        value = (uint8_t)(value * 10 + scan_text[digit] - '0');
    }
    if (!digit) {
        find_field();
    } else if (at != end) {
        ((uint8_t *)&progress)[at] = value;
        ++at;
    }
}

static bool read_file(void) {
    uint8_t token;
    bool is_known;

    at = end = 0;
    scan_open(safe_found);
    is_known =
        scan_next() == SCAN_TAG && scan_name_is("progress") && scan_text_is(PROGRESS_VERSION);
    while ((token = scan_next()) != SCAN_END) {
        if (token == SCAN_WORD) {
            read_word();
        }
    }
    if (file_close()) {
        return false;
    }
    return is_known;
}

void progress_recall(void) {
    uint8_t side;

    if (safe_look_whole(GAME_PROGRESS_FILE) && read_file()) {
        progress_check = safe_check;
    } else {
        memset(&progress, 0, sizeof progress);
        progress_check = 0;
    }
#ifndef GAME_IS_PUZZLES_ONLY
    if (progress.level >= game_level_count) {
        progress.level = 0;
    }
#endif
    for (side = 0; side != GAME_SIDES; ++side) {
        progress.names[side][RECORD_NAME_SIZE - 1] = '\0';
    }
    sound_muted = progress.is_muted;
    progress_has_changed();
}
