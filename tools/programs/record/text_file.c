#include "record/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* VICE and other tools put this header on a C64 file kept in a PC's folder (.s00, .p00). */
#define PC64_MAGIC       "C64File"
#define PC64_HEADER_SIZE 26

#define PETSCII_UNDERSCORE 0xA4
#define PETSCII_SHIFT      0x80

typedef struct {
    size_t max_bytes;
    const char *encodings[5]; /* the first that fits is taken */
} FileKind;

/* Latin-1 has the five bytes that Windows-1252 lacks and other countries' code pages use. */
static const FileKind record_file = {TEXT_MAX_BYTES,
                                     {"UTF-8", "PETSCII", "WINDOWS-1252", "LATIN1"}};
static const FileKind book_file = {BOOK_MAX_BYTES, {"UTF-8", "PETSCII", "WINDOWS-1252", "LATIN1"}};
static const FileKind collection_file = {BOOK_MAX_BYTES,
                                         {"UTF-8", "CP932", "PETSCII", "WINDOWS-1252"}};

/* iconv lacks PETSCII, which keeps small letters where ASCII has capitals, and
 * capitals 128 above those. */
static ptrdiff_t convert_petscii(uint32_t *codes, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        uint32_t key = bytes[i] & (PETSCII_SHIFT - 1U);

        if (bytes[i] < 'a') {
            codes[i] = key >= 'A' && key <= 'Z' ? key + ('a' - 'A') : key;
        } else if (bytes[i] == PETSCII_UNDERSCORE) {
            codes[i] = '_';
        } else if ((key >= 'A' && key <= ']') || key == ' ' || key == '\r') {
            codes[i] = key > 'Z' ? key + ('{' - '[') : key;
        } else {
            return -1;
        }
    }
    return (ptrdiff_t)size;
}

/* Returns the number of characters, or -1 if the bytes are not in that encoding. */
static ptrdiff_t convert(const char *encoding, uint32_t *codes, const uint8_t *bytes, size_t size) {
    iconv_t converter = iconv_open("WCHAR_T", encoding);
    char *to = (char *)codes;
    size_t room = size * sizeof *codes;
    bool converted;

    if ((intptr_t)converter == -1) {
        return strcmp(encoding, "PETSCII") == 0 ? convert_petscii(codes, bytes, size) : -1;
    }
    converted = iconv(converter, (char **)&bytes, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    return converted ? (to - (char *)codes) / (ptrdiff_t)sizeof *codes : -1;
}

static bool is_kanji(uint32_t code) {
    return code >= 0x4E00 && code <= 0x9FFF;
}

static bool is_letter(uint32_t code) {
    return code <= 'z' && isalpha((int)code);
}

/* Accented words are often valid Shift-JIS too, but give only stray kanji among their letters. */
static bool is_japanese(const uint32_t *codes, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; ++i) {
        if ((codes[i] >= 0x3000 && codes[i] <= 0x30FF) ||
            (codes[i] >= 0xFF01 && codes[i] <= 0xFF5E) ||
            (i && is_kanji(codes[i - 1]) && is_kanji(codes[i]) &&
             (i == 1 || !is_letter(codes[i - 2])) &&
             (i + 1 == count || !is_letter(codes[i + 1])))) {
            return true;
        }
    }
    return false;
}

static bool decode(Text *text, const uint8_t *bytes, size_t size, FileKind kind, Problem *problem) {
    uint32_t *codes;
    ptrdiff_t count = -1;

    if (size > kind.max_bytes) {
        return refuse(problem, 0, "too large: the limit is %zu MB", kind.max_bytes >> 20);
    }
    if (size >= PC64_HEADER_SIZE && memcmp(bytes, PC64_MAGIC, sizeof PC64_MAGIC) == 0) {
        bytes += PC64_HEADER_SIZE;
        size -= PC64_HEADER_SIZE;
    }
    codes = resize(NULL, (size + 1) * sizeof *codes);
    if (size >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2))) {
        kind = (FileKind){.encodings = {"UTF-16"}};
    }
    for (const char *const *encoding = kind.encodings; *encoding && count < 0; ++encoding) {
        count = convert(*encoding, codes, bytes, size);
        count = strcmp(*encoding, "CP932") != 0 || is_japanese(codes, count) ? count : -1;
    }
    return text_from_codes(text, codes, count, problem);
}

static bool read_file(Text *text, const char *path, FileKind kind, Problem *problem) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");

    if (!file) {
        return refuse(problem, 0, "cannot open: %s", strerror(errno));
    }
    uint8_t *bytes = resize(NULL, kind.max_bytes + 1);
    size_t size = fread(bytes, 1, kind.max_bytes + 1, file);
    bool is_read = ferror(file) ? refuse(problem, 0, "cannot read: %s", strerror(errno))
                                : decode(text, bytes, size, kind, problem);

    free(bytes);
    if (file != stdin) {
        fclose(file);
    }
    return is_read;
}

bool text_decode(Text *text, const void *bytes, size_t size, Problem *problem) {
    return decode(text, bytes, size, record_file, problem);
}

bool text_read_file(Text *text, const char *path, Problem *problem) {
    return read_file(text, path, record_file, problem);
}

bool text_decode_book(Text *text, const void *bytes, size_t size, Problem *problem) {
    return decode(text, bytes, size, book_file, problem);
}

bool text_read_book(Text *text, const char *path, Problem *problem) {
    return read_file(text, path, book_file, problem);
}

bool text_read_collection(Text *text, const char *path, Problem *problem) {
    return read_file(text, path, collection_file, problem);
}

void complain_of(const char *path, const Problem *problem) {
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;

    if (problem->line) {
        complain("%s, line %u: %s", name, problem->line, problem->message);
    } else {
        complain("%s: %s", name, problem->message);
    }
}

void fail_with(const char *path, const Problem *problem) {
    complain_of(path, problem);
    exit(EXIT_BAD_INPUT);
}
