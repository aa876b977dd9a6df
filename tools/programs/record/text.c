#include "record/text.h"

#include <stdlib.h>
#include <string.h>

#include "record/utf8.h"

#define INVISIBLE             '\0'
#define DOS_END_OF_FILE       0x1A
#define REPLACEMENT_CHARACTER 0xFFFD
#define FULL_WIDTH_FIRST      0xFF01
#define FULL_WIDTH_LAST       0xFF5E
#define LAST_CHARACTER        0x10FFFF

/* What word processors and web pages put in place of plain characters, annotation signs, and
 * shogi's signs for the two sides. An ellipsis must not pass for the one dot of "1.". */
static const struct {
    uint32_t first;
    uint32_t last;
    char plain;
} relatives[] = {
    {'\t', '\t', ' '},           {'\n', '\r', '\n'},
    {0x0085, 0x0085, '\n'},      {0x00A0, 0x00A0, ' '},
    {0x00AB, 0x00AB, '"'},       {0x00AD, 0x00AD, INVISIBLE},
    {0x00B1, 0x00B1, '+'},       {0x00B7, 0x00B7, '-'},
    {0x00BB, 0x00BB, '"'},       {0x00BD, 0x00BD, PLAIN_HALF},
    {0x2000, 0x200A, ' '},       {0x200B, 0x200F, INVISIBLE},
    {0x2010, 0x2015, '-'},       {0x2018, 0x201B, '\''},
    {0x201C, 0x201F, '"'},       {0x2022, 0x2022, '-'},
    {0x2026, 0x2026, ':'},       {0x2028, 0x2029, '\n'},
    {0x202A, 0x202E, INVISIBLE}, {0x202F, 0x202F, ' '},
    {0x203C, 0x203C, '!'},       {0x2047, 0x2049, '?'},
    {0x2060, 0x2069, INVISIBLE}, {0x2192, 0x2192, '>'},
    {0x2212, 0x2213, '-'},       {0x221E, 0x221E, '='},
    {0x2A71, 0x2A72, '='},       {0x2020, 0x2021, '+'},
    {0x25A1, 0x25A1, '!'},       {0x3000, 0x3000, ' '},
    {0x25B2, 0x25B3, '>'},       {0x2616, 0x2617, '>'},
    {0x3001, 0x3002, ','},       {0xFEFF, 0xFEFF, INVISIBLE},
};

static char plain_relative(uint32_t code) {
    if (code >= ' ' && code <= '~') {
        return (char)code;
    }
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        return (char)(code - FULL_WIDTH_FIRST + '!');
    }
    for (size_t i = 0; i < sizeof relatives / sizeof *relatives; ++i) {
        if (code >= relatives[i].first && code <= relatives[i].last) {
            return relatives[i].plain;
        }
    }
    return PLAIN_OTHER;
}

/* Control characters would command a terminal, and XML forbids them and the others. */
static bool is_printable(uint32_t code) {
    return code >= ' ' && (code < 0x7F || code >= 0xA0) && (code | 1) != 0xFFFF &&
           code <= LAST_CHARACTER;
}

/* Returns false at a zero character, which no text holds. */
static bool make_plain(Text *text, size_t count) {
    size_t kept = 0;

    text->lines[0] = 1;
    while (count > 1 &&
           (text->codes[count - 1] == 0 || text->codes[count - 1] == DOS_END_OF_FILE)) {
        --count;
    }
    for (size_t i = 0; i < count; ++i) {
        uint32_t code = text->codes[i];
        char plain = plain_relative(code);

        if (code == 0) {
            return false;
        }
        if (plain != INVISIBLE && !(code == '\r' && i + 1 < count && text->codes[i + 1] == '\n')) {
            text->codes[kept] = is_printable(code) || code == '\t' ? code : REPLACEMENT_CHARACTER;
            text->lines[kept + 1] = text->lines[kept] + (plain == '\n');
            text->plain[kept++] = plain;
        }
    }
    text->plain[kept] = '\0';
    return true;
}

/* These would otherwise read as comments. */
static bool is_rtf_or_json(const char *plain) {
    const char *start = plain + strspn(plain, " \n[");
    const char *name = start + (*start == '{' ? 1 + strspn(start + 1, " \n") : 0);
    const char *end = name > start && *name == '"' ? strchr(name + 1, '"') : NULL;

    return strncmp(start, "{\\rtf", strlen("{\\rtf")) == 0 ||
           (end && end[1 + strspn(end + 1, " \n")] == ':');
}

bool text_from_codes(Text *text, uint32_t *codes, ptrdiff_t count, Problem *problem) {
    size_t room = count < 0 ? 1 : (size_t)count + 1;

    text->codes = codes;
    text->lines = resize(NULL, room * sizeof *text->lines);
    text->plain = resize(NULL, room);
    if (count < 0 || !make_plain(text, (size_t)count)) {
        text_free(text);
        return refuse(problem, 0,
                      "not a text file, or damaged: save it as plain text or CSV, in UTF-8");
    }
    if (is_rtf_or_json(text->plain)) {
        text_free(text);
        return refuse(problem, 0, "RTF or JSON, not a record: save the moves as plain text");
    }
    return true;
}

char *text_original(const Text *text, const char *from, const char *to) {
    char *original = resize(NULL, (size_t)(to - from) * 4 + 1);
    char *end = original;
    bool space_is_due = false;

    for (; from < to; ++from) {
        if (*from == ' ' || *from == '\n') {
            space_is_due = end != original;
            continue;
        }
        if (space_is_due) {
            *end++ = ' ';
            space_is_due = false;
        }
        end = put_utf8(end, TEXT_CODE_AT(text, from));
    }
    *end = '\0';
    return original;
}

const char *line_end(const char *at) {
    return at + strcspn(at, "\n");
}

void text_free(Text *text) {
    free(text->plain);
    free(text->codes);
    free(text->lines);
}
