/* Input with the joystick folded into the keys, so that nothing else need tell them apart. */
#ifndef SHELL_CORE_KEYS_H
#define SHELL_CORE_KEYS_H

#include <stdbool.h>
#include <stdint.h>

#include "input.h"

/* Brings the message lines up to date, then returns the next key or INPUT_NONE. The stick gives
 * the cursor keys and fire gives Return. Fire held, or with up, gives INPUT_ESCAPE; with any other
 * direction, Space. */
uint8_t key_poll(void);

/* Letters come in lower case, unless this is set. */
extern bool key_keeps_case;

/* Keeps a key that was typed ahead, for the waits below; key_poll never returns it. */
void key_keep(uint8_t key);
void key_forget_kept(void);

/* Returns INPUT_NONE if that many frames pass with no key. 0 frames is for ever. */
uint8_t key_wait_for(uint16_t frames);

uint8_t key_wait(void);

/* The same as key_wait_for, but the key stays in the queue: for a pause that any key cuts short. */
uint8_t key_peek(uint16_t frames);

/* The same, but it takes a Return. */
void key_pause_for(uint16_t frames);

/* Waits for Return, which gives INPUT_NONE, or for another key, which may be a command. */
uint8_t key_pause(void);

#endif
