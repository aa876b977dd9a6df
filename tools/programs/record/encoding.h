/* Works out how a file is encoded. */
#ifndef RECORD_ENCODING_H
#define RECORD_ENCODING_H

#include <stddef.h>
#include <stdint.h>

/* What text that is not Unicode is taken for: PETSCII or Windows-1252, or else Shift-JIS. */
typedef enum {
    CODE_PAGE_WESTERN,
    CODE_PAGE_JAPANESE
} CodePage;

/* Writes at most `size` Unicode characters to `codes` and returns how many, or -1 if the bytes are
 * broken. */
ptrdiff_t decode_characters(uint32_t *codes, const uint8_t *bytes, size_t size, CodePage page);

/* Writes one character as UTF-8, unterminated, and returns the end of it. */
char *put_utf8(char *to, uint32_t code);

/* Reads one character of valid UTF-8 and steps past it. */
uint32_t take_utf8(const char **from);

#endif
