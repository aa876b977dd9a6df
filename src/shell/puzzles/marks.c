#include "shell/puzzles/marks.h"

#include <string.h>

#include "shell/core/progress.h"
#include "shell/puzzles/book.h"

/* progress.puzzles is a row of these, the newest first. */
static struct {
    uint16_t key;
    uint16_t solved;
} marks;

#define MARKS_END (progress.puzzles + sizeof progress.puzzles)

static uint8_t *found;

static void add_to_key(const char *text) {
    const char *next;

    for (next = text; *next; ++next) {
        marks.key = (uint16_t)(marks.key * 3U + (uint8_t)*next);
    }
}

uint16_t marks_of(uint8_t part) {
    marks.key = (uint16_t)(part << 8 | book_part_sizes[part]);
    marks.solved = 0;
    add_to_key(book_title);
    add_to_key(book_part_title(part));
    for (found = progress.puzzles; found != MARKS_END; found += sizeof marks) {
        if (!memcmp(found, &marks.key, sizeof marks.key)) {
            memcpy(&marks, found, sizeof marks);
            break;
        }
    }
    return marks.solved;
}

void marks_add(uint8_t part, uint8_t place) {
    if (!marks_of(part)) {
        found = progress.puzzles;
        memmove(found + sizeof marks, found, sizeof progress.puzzles - sizeof marks);
    }
    marks.solved |= (uint16_t)(1U << place);
    memcpy(found, &marks, sizeof marks);
    progress_store();
}
