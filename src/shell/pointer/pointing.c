#include "shell/pointing.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "pointer.h"
#include "screen.h"
#include "shell/message.h"
#include "shell/thinking.h"

/* How far above or below a target a finger may land, in pixels. */
#define FINGER_REACH 5

#define ARROW_COLUMNS 3

Target pointer_targets[POINTER_MAX_TARGETS];
uint8_t pointer_target_count;
bool pointing_has_board;

/* By target: the byte that an item sets, or NULL for a key; and what it sets it to. */
static uint8_t *choices[POINTER_MAX_TARGETS];
static uint8_t items[POINTER_MAX_TARGETS];
static uint8_t stray_key; /* for a click on no target */
static bool is_return_owed;

static const struct {
    const char *name;
    uint8_t key;
} named_keys[] = {
    {"Space", ' '},       {"Del", INPUT_DELETE},  {"Stop", INPUT_ESCAPE}, {"Esc", INPUT_NONE},
    {"Left", INPUT_LEFT}, {"Right", INPUT_RIGHT}, {"Up", INPUT_UP},       {"Down", INPUT_DOWN},
    {"Home", INPUT_HOME}, {"F1", INPUT_F1},       {"F3", INPUT_F3},       {"F5", INPUT_F5},
    {"F7", INPUT_F7},     {"keys", INPUT_NONE}, /* of "Cursor keys:aim" */
};

/* Any other word, as in "Any key:back", stands for Return. */
static uint8_t key_named(const char *name, size_t length) {
    if (length == 1) {
        return (uint8_t)tolower(*name);
    }
    for (size_t at = 0; at < sizeof named_keys / sizeof *named_keys; ++at) {
        if (strlen(named_keys[at].name) == length &&
            strncasecmp(named_keys[at].name, name, length) == 0) {
            return named_keys[at].key;
        }
    }
    return INPUT_RETURN;
}

/* A target takes the place of one that begins at the same cell. */
static void add(Target target, uint8_t *choice, uint8_t item) {
    uint8_t at = 0;

    while (at < pointer_target_count &&
           (pointer_targets[at].column != target.column || pointer_targets[at].row != target.row)) {
        ++at;
    }
    if (at < POINTER_MAX_TARGETS) {
        pointer_targets[at] = target;
        choices[at] = choice;
        items[at] = item;
        if (at == pointer_target_count) {
            ++pointer_target_count;
        }
    }
}

/* Return, but not after a sentence such as "Thinking.", where that would do harm. */
static uint8_t stray_key_for(const char *keys) {
    bool has_sentence = keys[strcspn(keys, ".:")] == '.';

    return has_sentence && !thinking_is_demo ? INPUT_NONE : INPUT_RETURN;
}

/* A key's target runs from its name to the next key's. "Left/right:step" has two. */
void pointing_begin(const char *keys) {
    size_t end = strcspn(keys, "\n");
    size_t start = 0;

    pointer_target_count = 0;
    pointing_has_board = false;
    for (size_t at = 0; at < end; ++at) {
        uint8_t key = keys[at] == ':' || keys[at] == '/' ? key_named(keys + start, at - start) : 0;

        if (key) {
            if (pointer_target_count) {
                Target *last = &pointer_targets[pointer_target_count - 1];

                last->width = (uint8_t)(start - last->column);
            }
            add((Target){(uint8_t)start, SCREEN_KEY_ROW, (uint8_t)(end - start), 1, key}, NULL, 0);
        }
        if (keys[at] == ' ' || keys[at] == '/') {
            start = at + 1;
        }
    }
    stray_key = stray_key_for(keys);
}

void pointing_add_item(uint8_t column, uint8_t row, uint8_t width, uint8_t height, uint8_t *choice,
                       uint8_t item) {
    stray_key = INPUT_ESCAPE;
    add((Target){column, row, width, height, INPUT_RETURN}, choice, item);
}

/* The target under the pointer, or within `reach` of it; or pointer_target_count. */
static uint8_t find_target(int16_t reach) {
    uint8_t at = 0;

    for (; at < pointer_target_count; ++at) {
        const Target *target = &pointer_targets[at];
        int x = pointer.x - target->column * CELL_PIXELS;
        int y = pointer.y - target->row * CELL_PIXELS;

        if (x >= 0 && x < target->width * CELL_PIXELS && y >= -reach &&
            y < target->height * CELL_PIXELS + reach) {
            break;
        }
    }
    return at;
}

static uint8_t point_at_board(bool is_click) {
    uint8_t effect = view_point(is_click);

    is_return_owed = effect == (POINT_MOVES | POINT_PRESSES);
    if (effect & POINT_MOVES) {
        return INPUT_POINT;
    }
    return effect ? INPUT_RETURN : INPUT_NONE;
}

/* An item's second row is its value, between arrows. */
static uint8_t key_of(const Target *target) {
    int column = pointer.x / CELL_PIXELS - target->column;

    if (target->height == 2 && pointer.y / CELL_PIXELS == target->row + 1) {
        return column < ARROW_COLUMNS ? INPUT_LEFT : INPUT_RIGHT;
    }
    return target->key;
}

static uint8_t click(void) {
    uint8_t at = find_target(0);

    if (at == pointer_target_count && pointer.is_finger) {
        at = find_target(FINGER_REACH);
    }
    if (at < pointer_target_count) {
        if (choices[at]) {
            *choices[at] = items[at];
        }
        return key_of(&pointer_targets[at]);
    }
    return pointing_has_board ? point_at_board(true) : stray_key;
}

uint8_t pointing_poll(void) {
    uint8_t event;

    if (pointing_has_board) {
        stray_key = INPUT_NONE; /* the turn's keys outlast the turn, and Return would play a move */
    }
    if (is_return_owed) {
        is_return_owed = false;
        return INPUT_RETURN;
    }
    event = input_poll();
    if (event != INPUT_POINT && event != INPUT_CLICK) {
        return event;
    }
    message_follow_device(false);
    if (event == INPUT_CLICK) {
        return click();
    }
    return pointing_has_board ? point_at_board(false) : INPUT_NONE;
}
