#include "shell/core/progress_file.h"

#include <string.h>

#include "shell/core/safe_file.h"
#include "shell/core/scanner.h"
#include "shell/core/text.h"

#define FIELDS 7
#define BYTES  ((const uint8_t *)&progress)

/* The members of Progress, in order. */
static const char *const labels[FIELDS] = {"level",   "muted",   "wins", "losses",
                                           "options", "puzzles", "names"};
static const uint8_t sizes[FIELDS] = {1,
                                      1,
                                      sizeof progress.wins,
                                      sizeof progress.losses,
                                      sizeof progress.options,
                                      sizeof progress.puzzles,
                                      sizeof progress.names};

/* Where the next number goes, and the end of its field. */
static uint8_t at, end;

/* The numbers after an unknown label are passed over. */
static void find_field(void) {
    uint8_t field;

    end = 0;
    for (field = 0; field != FIELDS; ++field) {
        at = end;
        end += sizes[field];
        if (scan_text_is(labels[field])) {
            return;
        }
    }
    at = end;
}

static void read_word(void) {
    uint8_t value;

    if ((uint8_t)(scan_text[0] - '0') > 9) {
        find_field();
    } else if (at != end) {
        value = text_number(scan_text);
        game_scratch[at] = value;
        ++at;
    }
}

uint8_t progress_read(const char *name) {
    uint8_t token;
    uint8_t verdict;
    uint8_t if_whole;

    memset(game_scratch, 0, sizeof progress);
    at = end = 0;
    if_whole = PROGRESS_LATER;
    verdict = PROGRESS_DAMAGED;
    scan_open(name);
    while ((token = scan_next()) != SCAN_END) {
        if (token == SCAN_WORD) {
            read_word();
        } else if (token == SCAN_TAG && (scan_text_is(PROGRESS_VERSION) || scan_text_is("1"))) {
            if_whole = FILE_OK;
        }
        verdict = scan_is_check() ? if_whole : PROGRESS_DAMAGED;
    }
    token = file_close();
    return token ? token : verdict;
}

/* Zeros at the end of a field are left out. */
void progress_put(void) {
    uint8_t field;
    uint8_t start;

    safe_put_tag("progress", PROGRESS_VERSION);
    start = 0;
    for (field = 0; field != FIELDS; ++field) {
        safe_put(labels[field]);
        at = start;
        start += sizes[field];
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
