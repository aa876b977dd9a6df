/* The C twin of table.s. */
#include "quoridor/engine/table.h"

#include <string.h>

#include "quoridor/rules/position.h"

uint8_t table_memory[2 * FIELD_COUNT * 256];
uint8_t entry_depth;
uint8_t entry_score;
Move entry_move;

#define SECOND_ENTRY        (FIELD_COUNT * 256)
#define FIELD(entry, field) ((entry)[(field)*256])

static bool matches(const uint8_t *entry) {
    return FIELD(entry, FIELD_DEPTH) != 0 && FIELD(entry, FIELD_CHECK_LOW) == position.hash[1] &&
           FIELD(entry, FIELD_CHECK_HIGH) == position.hash[2];
}

void table_clear(void) {
    memset(table_memory, 0, 256);
    memset(table_memory + SECOND_ENTRY, 0, 256);
}

void table_probe(void) {
    const uint8_t *entry = table_memory + position.hash[0];

    if (!matches(entry)) {
        entry += SECOND_ENTRY;
        if (!matches(entry)) {
            entry_depth = 0;
            entry_move = NO_MOVE;
            return;
        }
    }
    entry_depth = FIELD(entry, FIELD_DEPTH);
    entry_score = FIELD(entry, FIELD_SCORE);
    entry_move = FIELD(entry, FIELD_MOVE);
}

void table_store(void) {
    uint8_t *entry = table_memory + position.hash[0];

    if ((entry_depth | BOUND_AT_LEAST | BOUND_AT_MOST) < FIELD(entry, FIELD_DEPTH) &&
        !matches(entry)) {
        entry += SECOND_ENTRY;
    }
    FIELD(entry, FIELD_DEPTH) = entry_depth;
    FIELD(entry, FIELD_CHECK_LOW) = position.hash[1];
    FIELD(entry, FIELD_CHECK_HIGH) = position.hash[2];
    FIELD(entry, FIELD_SCORE) = entry_score;
    FIELD(entry, FIELD_MOVE) = entry_move;
}
