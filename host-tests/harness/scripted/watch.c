/* What a test reads of the display, and of what has been drawn on it. */
#include <string.h>

#include "scripted/scripted.h"

#define MESSAGES_KEPT 4096

unsigned cell_writes[SCREEN_ROWS][SCREEN_COLUMNS];
unsigned cell_changes[SCREEN_ROWS][SCREEN_COLUMNS];

static char messages[MESSAGES_KEPT][SCREEN_COLUMNS + 1];
static unsigned message_count;

static void watch(uint8_t column, uint8_t row, uint8_t code) {
    ++cell_writes[row][column];
    cell_changes[row][column] += display.cells[row][column].code != code;
    if (row == SCREEN_MESSAGE_ROW && column == SCREEN_COLUMNS - 1) {
        display.cells[row][column].code = code;
        strcpy(messages[message_count++ % MESSAGES_KEPT], display_text(row));
    }
}

const char *screen_row(unsigned row) {
    static char texts[SCREEN_ROWS][SCREEN_COLUMNS + 1];

    return strcpy(texts[row], display_text((uint8_t)row));
}

bool screen_shows(const char *text) {
    for (unsigned row = 0; row < SCREEN_ROWS; ++row) {
        if (strstr(screen_row(row), text)) {
            return true;
        }
    }
    return false;
}

bool screen_has_said(const char *text) {
    for (unsigned at = 0; at < message_count && at < MESSAGES_KEPT; ++at) {
        if (strstr(messages[at], text)) {
            return true;
        }
    }
    return false;
}

void screen_forget(void) {
    display_watcher = watch;
    message_count = 0;
    memset(cell_writes, 0, sizeof cell_writes);
    memset(cell_changes, 0, sizeof cell_changes);
    memset(sounds_played, 0, sizeof sounds_played);
}
