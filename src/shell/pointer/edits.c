#include "shell/pointer/edits.h"

#include <stdint.h>
#include <string.h>

#include "cli/report.h"
#include "shell/core/menu.h"

static void *edited;
static size_t state_size;
static uint8_t *states;
static size_t count;

static uint8_t *latest(void) {
    return states + (count - 1) * state_size;
}

void edits_begin(void *object, size_t size) {
    edited = object;
    state_size = size;
    count = 0;
}

bool edits_are_on(void) {
    return edited != NULL;
}

void edits_note(void) {
    if (edited && (!count || memcmp(latest(), edited, state_size) != 0)) {
        states = resize(states, ++count * state_size);
        memcpy(latest(), edited, state_size);
    }
}

void edits_undo(void) {
    if (count > 1) {
        --count;
        memcpy(edited, latest(), state_size);
    }
}

void edits_amend(void) {
    memcpy(latest(), edited, state_size);
}

bool edits_are_made(void) {
    return count && memcmp(states, edited, state_size) != 0;
}

bool edits_may_be_lost(void) {
    return !edits_are_made() || menu_confirm("Throw away your changes?");
}
