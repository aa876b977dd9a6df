/* A line of text typed on the message line, or spelled out with the joystick. */
#ifndef SHELL_CORE_ENTRY_H
#define SHELL_CORE_ENTRY_H

#include <stdbool.h>
#include <stdint.h>

#define ENTRY_MAX 12

/* The text. What it holds beforehand is offered, and the first character typed replaces it. */
extern char entry_text[ENTRY_MAX + 1];

/* True when Return ends some text, whose trailing spaces go; false if the player backed out.
 * `first_key` is one that has been pressed already, or INPUT_NONE. */
bool entry_run(const char *question, uint8_t first_key);

#endif
