#include "record/utf8.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

/* Returns the locale to go back to. */
static locale_t use_utf8(void) {
    static locale_t utf8;

    utf8 = utf8 ? utf8 : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return uselocale(utf8);
}

char *put_utf8(char *to, uint32_t code) {
    locale_t before = use_utf8();
    int length = wctomb(to, (wchar_t)code);

    uselocale(before);
    return length > 0 ? to + length : to;
}

uint32_t take_utf8(const char **from) {
    locale_t before = use_utf8();
    wchar_t code = '?';
    int length = mbtowc(&code, *from, MB_LEN_MAX);

    uselocale(before);
    *from += length > 0 ? length : 1;
    return (uint32_t)code;
}

int columns_of(uint32_t code) {
    locale_t before = use_utf8();
    int columns = wcwidth((wchar_t)code);

    uselocale(before);
    return columns == 2 ? 2 : 1;
}
