/* What the PC's reader asks of a machine. The browser has decoded the text, and gives it as UTF-8.
 */
#include <stdlib.h>

#include "record/text_file.h"
#include "record/utf8.h"
#include "terminal/transliterate.h"

bool text_decode(Text *text, const void *bytes, size_t size, Problem *problem) {
    char *utf8 = copy_text(bytes, size);
    uint32_t *codes = resize(NULL, (size + 1) * sizeof *codes);
    ptrdiff_t count = 0;

    for (const char *at = utf8; at < utf8 + size;) {
        codes[count++] = take_utf8(&at);
    }
    free(utf8);
    return text_from_codes(text, codes, count, problem);
}

/* It has also taken the accents off. */
bool transliterate(char *ascii, const char *text, size_t length) {
    for (const char *at = text; at < text + length;) {
        uint32_t code = take_utf8(&at);

        *ascii++ = (char)(code <= '~' ? code : '?');
    }
    *ascii = '\0';
    return true;
}
