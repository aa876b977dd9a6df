#include "shell/core/keys.h"

#include "clock.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"

#define KEPT_KEYS 16

bool key_keeps_case;

static uint8_t at_front; /* of the queue, where key_peek has seen it */
static uint8_t kept[KEPT_KEYS];
static uint8_t kept_count;
static uint8_t kept_taken;

/* From INPUT_JOY_UP to INPUT_FIRE_HELD. */
static const uint8_t joystick_keys[] = {INPUT_UP,     INPUT_DOWN,  INPUT_LEFT, INPUT_RIGHT,
                                        INPUT_ESCAPE, ' ',         ' ',        ' ',
                                        INPUT_RETURN, INPUT_ESCAPE};

uint8_t key_poll(void) {
    uint8_t key;
    uint8_t stick;

    message_draw();
    key = at_front;
    at_front = INPUT_NONE;
    if (key) {
        return key;
    }
    key = POLL_INPUT();
    if (key) {
        stick = (uint8_t)(key - INPUT_JOY_UP);
        message_follow_device(stick < sizeof joystick_keys);
        if (stick < sizeof joystick_keys) {
            return joystick_keys[stick];
        }
        if (!key_keeps_case && (uint8_t)(key - 'A') <= 'Z' - 'A') {
            key += 'a' - 'A';
        }
    }
    return key;
}

void key_keep(uint8_t key) {
    if (kept_count != KEPT_KEYS) {
        kept[kept_count] = key;
        ++kept_count;
    }
}

void key_forget_kept(void) {
    kept_count = kept_taken = at_front = 0;
}

uint8_t key_wait_for(uint16_t frames) {
    uint8_t key;

    if (!at_front) {
        if (kept_taken != kept_count) {
            at_front = kept[kept_taken];
            ++kept_taken;
        } else {
            key_forget_kept();
        }
    }
    for (;;) {
        key = key_poll();
        if (key || (frames && !--frames)) {
            return key;
        }
        clock_wait_frame();
    }
}

uint8_t key_wait(void) {
    return key_wait_for(0);
}

uint8_t key_peek(uint16_t frames) {
    at_front = key_wait_for(frames);
    return at_front;
}

void key_pause_for(uint16_t frames) {
    if (key_peek(frames) == INPUT_RETURN) {
        at_front = INPUT_NONE;
    }
}

uint8_t key_pause(void) {
    uint8_t key;

    key = key_wait();
    return key == INPUT_RETURN ? INPUT_NONE : key;
}
