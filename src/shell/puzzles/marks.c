#include "shell/puzzles/marks.h"

#include <string.h>

#include "shell/puzzles/book.h"

#define MARKED_PARTS 24

typedef struct {
    uint16_t key;
    uint16_t solved;
} PartMarks;

static PartMarks marked_parts[MARKED_PARTS];
static PartMarks *found;
static uint16_t key;

static void add_to_key(const char *text) {
    const char *next;

    for (next = text; *next; ++next) {
        key = (uint16_t)(key * 3U + (uint8_t)*next);
    }
}

void marks_clear(void) {
    memset(marked_parts, 0, sizeof marked_parts);
}

uint16_t marks_of(uint8_t part) {
    key = (uint16_t)(part << 8 | book_part_sizes[part]);
    add_to_key(book_title);
    add_to_key(book_part_title(part));
    for (found = marked_parts; found != marked_parts + MARKED_PARTS; ++found) {
        if (found->key == key) {
            return found->solved;
        }
    }
    return 0;
}

void marks_add(uint8_t part, uint8_t place) {
    uint16_t solved;

    solved = marks_of(part);
    if (!solved) {
        found = marked_parts;
        memmove(marked_parts + 1, marked_parts, sizeof marked_parts - sizeof *marked_parts);
        found->key = key;
    }
    found->solved = (uint16_t)(solved | 1U << place);
}
