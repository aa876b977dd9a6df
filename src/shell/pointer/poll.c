#include "shell/pointer/poll.h"

#include <stddef.h>
#include <string.h>

#include "pointer.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/host.h"
#include "shell/pointer/edits.h"
#include "shell/pointer/gestures.h"
#include "shell/pointer/hint.h"

#define UNDO_KEY 'u'

uint8_t pointing_focus;
uint8_t pointing_mode;
uint16_t pointing_link;
const char *pointing_tip;

static uint8_t owed[8];
static uint8_t owed_count;

/* An event has stopped a search, and waits for the position to be put back. */
static bool is_event_held;

void pointing_enter_mode(uint8_t mode) {
    /* A game from the page was drawn before the options that turn the board had been read. */
    if (!pointing_mode && host_stamp()) {
        view_open();
    }
    pointing_mode = mode;
    pointing_tip = NULL;
    *menu_parts.count = 0;
    edits_begin(NULL, 0);
}

void pointing_send(uint8_t key) {
    if (owed_count < sizeof owed) {
        owed[owed_count++] = key;
    }
}

static void take_event(void) {
    message_follow_device(false);
    if (pointer.act == POINTER_FOLLOW) {
        pointing_link = (uint16_t)pointer.x;
        pointing_send(INPUT_LINK);
    } else if (pointer.act == POINTER_CHOOSE) {
        if (pointing_focus == FOCUS_MENU && pointer.x < *menu_parts.count) {
            menu_choice = (uint8_t)pointer.x;
            pointing_send((uint8_t)pointer.y);
        }
    } else if (pointing_focus == FOCUS_BOARD) {
        gesture_take();
    } else if (pointing_focus == FOCUS_BUSY_BOARD) {
        is_event_held = true;
        pointing_send(INPUT_POINT);
    } else if (pointer.act == POINTER_DROP) {
        gesture_forget();
    }
}

static void take_key(uint8_t key) {
    gesture_forget();
    if (key == UNDO_KEY && pointing_focus == FOCUS_BOARD && edits_are_on()) {
        edits_undo();
        key = INPUT_UNDONE;
    }
    pointing_send(key);
}

static void take_input(void) {
    uint8_t event;

    if (is_event_held && pointing_focus != FOCUS_BUSY_BOARD) {
        is_event_held = false;
        take_event();
    }
    while (!owed_count && !is_event_held && (event = input_poll()) != INPUT_NONE) {
        if (event == INPUT_POINT) {
            take_event();
        } else {
            take_key(event);
        }
    }
}

static void show_board(void) {
    if (pointing_focus != FOCUS_BUSY_BOARD) {
        memset(&pointer_overlay, 0, sizeof pointer_overlay);
    }
    if (pointing_focus == FOCUS_BOARD) {
        edits_note();
        hint_show();
        gesture_show();
    }
}

uint8_t pointing_poll(void) {
    uint8_t key;

    show_board();
    if (!owed_count) {
        take_input();
    }
    if (!owed_count) {
        show_board();
        return INPUT_NONE;
    }
    key = owed[0];
    memmove(owed, owed + 1, --owed_count);
    if (pointing_focus == FOCUS_MENU) {
        pointing_focus = FOCUS_NOTHING;
    }
    return key;
}
