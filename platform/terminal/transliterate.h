/* The game's screen and a C64's files have only ASCII. */
#ifndef TERMINAL_TRANSLITERATE_H
#define TERMINAL_TRANSLITERATE_H

#include <stdbool.h>
#include <stddef.h>

#define ASCII_SIZE(length) (8 * (size_t)(length) + 1)

/* Spells `length` bytes of UTF-8 in `ascii`, of ASCII_SIZE(length), with ? for what has no such
 * spelling. False if it had to stop short, as at a byte that is not UTF-8. */
bool transliterate(char *ascii, const char *text, size_t length);

#endif
