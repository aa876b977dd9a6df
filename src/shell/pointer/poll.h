/* Turns the pointer's events into the keys that every loop already takes. */
#ifndef SHELL_POINTER_POLL_H
#define SHELL_POINTER_POLL_H

#include <stdint.h>

enum {
    FOCUS_NOTHING,
    FOCUS_MENU,
    FOCUS_BOARD,
    FOCUS_BUSY_BOARD
};
extern uint8_t pointing_focus;

/* As in shell/mode.h. */
extern uint8_t pointing_mode;
void pointing_enter_mode(uint8_t mode);

extern uint16_t pointing_link;
extern const char *pointing_tip;

uint8_t pointing_poll(void);

/* Has a later poll return this key. */
void pointing_send(uint8_t key);

#endif
