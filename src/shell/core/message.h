/* The two lines under the board: what has just happened, and which keys matter now. They are drawn
 * when a key is next looked for, so a message built in pieces appears whole. */
#ifndef SHELL_CORE_MESSAGE_H
#define SHELL_CORE_MESSAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/core/prompt.h"
#include "shell/core/text.h"
#include "shell/game.h"

/* Replaces the message; "" clears it. */
void message_show(const char *text);
void message_clear(void);
bool message_is_empty(void);

/* The same in the colour of errors, with the sound of a refusal. */
void message_error(const char *text);

/* These add to the message. What does not fit is dropped. */
void message_add(const char *text);
void message_add_character(uint8_t character);
void message_add_number(uint16_t number);
void message_add_percent(uint8_t percent);
void message_add_move(GameMove move);

/* Changes one of the message's characters. */
void message_replace(uint8_t column, uint8_t character);

/* "e3h: crosses a wall", in the colour of errors but silent. */
void message_refusal(const char *subject, const char *reason);

/* Says in plain words what went wrong, unless `status` is FILE_OK. True if something did. */
bool message_disk_error(uint8_t status);

/* Replaces the key line with a prompt, which is not copied. Both lines will be drawn afresh. */
void message_keys(const char *prompt);
extern const char *message_prompt;

/* Has the key line name the joystick's controls, or the keyboard's. */
void message_follow_device(bool is_joystick);

/* Shows the text and no keys, at once: for the start of work that looks for no key. */
void message_busy(const char *text);

/* Draws what has changed. Call it before long work that looks for no key. */
void message_draw(void);

#endif
