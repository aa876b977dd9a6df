#include "record/encoding.h"

#include <iconv.h>
#include <stdbool.h>
#include <string.h>

/* VICE and other tools put this header on a C64 file kept in a PC's folder (.s00, .p00). */
#define PC64_MAGIC       "C64File"
#define PC64_HEADER_SIZE 26

#define PETSCII_SHIFTED_SPACE 0xA0
#define PETSCII_UNDERSCORE    0xA4
#define PETSCII_SHIFT         0x80

static ptrdiff_t convert(const char *encoding, uint32_t *codes, const uint8_t *bytes, size_t size) {
    iconv_t converter = iconv_open("WCHAR_T", encoding);
    char *from = (char *)bytes;
    char *to = (char *)codes;
    size_t room = size * sizeof *codes;
    bool converted;

    if ((intptr_t)converter == -1) {
        return -1;
    }
    converted = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    return converted ? (to - (char *)codes) / (ptrdiff_t)sizeof *codes : -1;
}

/* By the byte-order mark or, without one, by the zero halves of two ASCII characters. */
static const char *wide_encoding(const uint8_t *bytes, size_t size) {
    if (size >= 4 && (!memcmp(bytes, "\xFF\xFE\0\0", 4) || !memcmp(bytes, "\0\0\xFE\xFF", 4))) {
        return "UTF-32";
    }
    if (size >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2))) {
        return "UTF-16";
    }
    if (size >= 4 && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3] && !bytes[0] != !bytes[1]) {
        return bytes[0] ? "UTF-16LE" : "UTF-16BE";
    }
    return NULL;
}

/* PETSCII keeps small letters where ASCII has capitals, and capitals 128 above those. */
static bool is_petscii(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        uint8_t byte = bytes[i];
        bool is_shifted = byte >= 'A' + PETSCII_SHIFT && byte <= '}' - ' ' + PETSCII_SHIFT;

        if (byte >= 'a' && !is_shifted && byte != PETSCII_SHIFTED_SPACE &&
            byte != PETSCII_UNDERSCORE && byte != '\r' + PETSCII_SHIFT) {
            return false;
        }
    }
    return true;
}

static uint32_t from_petscii(uint32_t byte) {
    uint32_t unshifted = byte & ~(uint32_t)PETSCII_SHIFT;

    if (byte == PETSCII_UNDERSCORE) {
        return '_';
    }
    if (byte == unshifted) {
        return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
    }
    return unshifted > 'Z' ? unshifted + ('{' - '[') : unshifted;
}

ptrdiff_t decode_characters(uint32_t *codes, const uint8_t *bytes, size_t size, CodePage page) {
    const char *wide = wide_encoding(bytes, size);
    ptrdiff_t count;

    if (wide) {
        return convert(wide, codes, bytes, size);
    }
    if (size >= PC64_HEADER_SIZE && memcmp(bytes, PC64_MAGIC, sizeof PC64_MAGIC) == 0) {
        bytes += PC64_HEADER_SIZE;
        size -= PC64_HEADER_SIZE;
    }
    count = convert("UTF-8", codes, bytes, size);
    if (count >= 0) {
        return count;
    }
    if (page == CODE_PAGE_JAPANESE) {
        return convert("CP932", codes, bytes, size);
    }
    if (is_petscii(bytes, size)) {
        for (size_t i = 0; i < size; ++i) {
            codes[i] = from_petscii(bytes[i]);
        }
        return (ptrdiff_t)size;
    }
    count = convert("WINDOWS-1252", codes, bytes, size);
    return count < 0 ? convert("ISO-8859-1", codes, bytes, size) : count;
}

char *put_utf8(char *to, uint32_t code) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

    *to++ = (char)(leads[extra] | code >> 6 * extra);
    while (extra--) {
        *to++ = (char)(0x80 | (code >> 6 * extra & 0x3F));
    }
    return to;
}

uint32_t take_utf8(const char **from) {
    uint32_t code = (uint8_t) * (*from)++;
    int extra = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);

    if (extra) {
        code &= 0x3FU >> extra;
    }
    while (extra--) {
        code = code << 6 | ((uint8_t) * (*from)++ & 0x3FU);
    }
    return code;
}
