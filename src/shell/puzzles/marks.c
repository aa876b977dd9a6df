#include "shell/puzzles/marks.h"

#include "shell/core/progress.h"
#include "shell/puzzles/book.h"

static uint16_t key;

static void add_to_key(const char *text) {
    const char *next;

    for (next = text; *next; ++next) {
        key = (uint16_t)(key * 3U + (uint8_t)*next);
    }
}

uint16_t marks_of(uint8_t part) {
    uint8_t at;

    key = (uint16_t)(part << 8 | book_part_sizes[part]);
    add_to_key(book_title);
    add_to_key(book_part_title(part));
    progress_marks.key[0] = (uint8_t)key;
    progress_marks.key[1] = (uint8_t)(key >> 8);
    at = progress_find_marks();
    if (at == sizeof progress.puzzles) {
        return 0;
    }
    return (uint16_t)((progress.puzzles + 3)[at] << 8 | (progress.puzzles + 2)[at]);
}

void marks_add(uint8_t part, uint8_t place) {
    uint16_t mark;

    marks_of(part);
    mark = (uint16_t)(1U << place);
    progress_marks.solved[0] = (uint8_t)mark;
    progress_marks.solved[1] = (uint8_t)(mark >> 8);
    progress_join_marks();
    progress_store();
}
