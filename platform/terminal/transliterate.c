#include "terminal/transliterate.h"

#include <iconv.h>
#include <locale.h>
#include <stdint.h>

/* iconv takes its spellings from the locale, and the user's may have none. */
bool transliterate(char *ascii, const char *text, size_t length) {
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(unicode);
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    size_t room = ASCII_SIZE(length) - 1;

    if ((intptr_t)converter != -1) {
        iconv(converter, (char **)&text, &length, &ascii, &room);
        iconv_close(converter);
    }
    *ascii = '\0';
    uselocale(before);
    if (unicode) {
        freelocale(unicode);
    }
    return length == 0;
}
