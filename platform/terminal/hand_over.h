#ifndef TERMINAL_HAND_OVER_H
#define TERMINAL_HAND_OVER_H

#include <stdint.h>

/* Restores the terminal and runs another binary in place of this one. If it cannot, it takes the
 * terminal back and returns the reason (files.h). */
uint8_t terminal_hand_over(char *binary);

#endif
