/* Characters of UTF-8, whatever the user's locale is. */
#ifndef RECORD_UTF8_H
#define RECORD_UTF8_H

#include <stdint.h>

/* Writes one character, unterminated, and returns the end of it. */
char *put_utf8(char *to, uint32_t code);

/* Reads one character of valid UTF-8 and steps past it. */
uint32_t take_utf8(const char **from);

/* 2 for Chinese, Japanese, Korean and emoji, and otherwise 1. */
int columns_of(uint32_t code);

#endif
