#include "shell/core/pointing.h"

#include <stddef.h>

#include "pointer.h"
#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"

/* How far above or below a target a finger may land, in pixels. */
#define FINGER_REACH 5

#define ARROW_COLUMNS 3

Target pointer_targets[POINTER_MAX_TARGETS];
uint8_t pointer_target_count;
bool pointing_has_board;

static uint8_t stray_key; /* for a click on no target */
static bool is_return_owed;

/* What a click sends, by the kind of a prompt's item. The second is for the right of a pair. */
static const uint8_t keys_of_kind[PROMPT_NOTE + 1][2] = {
    [PROMPT_RETURN] = {INPUT_RETURN},
    [PROMPT_SPACE] = {' '},
    [PROMPT_DELETE] = {INPUT_DELETE},
    [PROMPT_STOP] = {INPUT_ESCAPE},
    [PROMPT_LEFT] = {INPUT_LEFT},
    [PROMPT_LEFT_RIGHT] = {INPUT_LEFT, INPUT_RIGHT},
    [PROMPT_UP_DOWN] = {INPUT_UP, INPUT_DOWN},
    [PROMPT_ANY_KEY] = {INPUT_RETURN},
    [PROMPT_CANCEL] = {INPUT_ESCAPE},
    [PROMPT_MENU] = {'m'},
};

/* A target takes the place of one that begins at the same cell. */
static void add(Target target) {
    uint8_t at = 0;

    while (at < pointer_target_count &&
           (pointer_targets[at].column != target.column || pointer_targets[at].row != target.row)) {
        ++at;
    }
    if (at < POINTER_MAX_TARGETS) {
        pointer_targets[at] = target;
        if (at == pointer_target_count) {
            ++pointer_target_count;
        }
    }
}

void pointing_begin(void) {
    pointer_target_count = 0;
    pointing_has_board = false;
    stray_key = INPUT_NONE;
}

void pointing_forget_keys(void) {
    uint8_t kept = 0;

    for (uint8_t at = 0; at < pointer_target_count; ++at) {
        if (pointer_targets[at].row != SCREEN_KEY_ROW) {
            pointer_targets[kept++] = pointer_targets[at];
        }
    }
    pointer_target_count = kept;
}

/* Its width is 0 until pointing_end_key. */
void pointing_add_key(uint8_t column, uint8_t kind, const char *label) {
    Target target = {label, NULL, column, SCREEN_KEY_ROW, 0, 1, kind, 0};

    if (kind <= PROMPT_NOTE) {
        if (keys_of_kind[kind][1]) {
            target.key = keys_of_kind[kind][0];
            target.width = kind == PROMPT_UP_DOWN ? sizeof "Up" : sizeof "Left";
            add(target);
            target.column += target.width;
            target.width = 0;
        }
        target.key = keys_of_kind[kind][keys_of_kind[kind][1] != 0];
    }
    if (target.key) {
        add(target);
    }
}

void pointing_end_key(uint8_t column) {
    for (Target *target = pointer_targets; target != pointer_targets + pointer_target_count;
         ++target) {
        if (!target->width) {
            target->width = (uint8_t)(column - target->column);
        }
    }
}

void pointing_take_any_click(void) {
    stray_key = INPUT_RETURN;
}

void pointing_add_item(uint8_t column, uint8_t row, uint8_t item, const char *label,
                       const char *value) {
    stray_key = INPUT_ESCAPE;
    add((Target){label, value, column, row, FRAME_WIDTH, value ? 2 : 1, INPUT_RETURN, item});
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

    if (target->value && pointer.y / CELL_PIXELS == target->row + 1) {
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
        if (pointer_targets[at].row != SCREEN_KEY_ROW) {
            menu_choice = pointer_targets[at].item;
        }
        return key_of(&pointer_targets[at]);
    }
    return pointing_has_board ? point_at_board(true) : stray_key;
}

static uint8_t key_for(uint8_t event) {
    if (event != INPUT_POINT && event != INPUT_CLICK) {
        return event;
    }
    message_follow_device(false);
    if (event == INPUT_CLICK) {
        return click();
    }
    return pointing_has_board ? point_at_board(false) : INPUT_NONE;
}

uint8_t pointing_poll(void) {
    uint8_t event;
    uint8_t key = is_return_owed ? INPUT_RETURN : INPUT_NONE;

    is_return_owed = false;
    while (!key && (event = input_poll()) != INPUT_NONE) {
        key = key_for(event);
    }
    return key;
}
