#include "print/lettering.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "record/utf8.h"

int fixed_width(uint32_t code) {
    return columns_of(code) * LETTER_WIDTH;
}

int proportional_width(uint32_t code) {
    if (code > '~') {
        return fixed_width(code) * 6 / 5;
    }
    if (strchr("MWmw@%", (int)code)) {
        return LETTER_WIDTH * 9 / 5;
    }
    if (strchr(" ijl.,:;!'", (int)code)) {
        return LETTER_WIDTH * 3 / 5;
    }
    return islower((int)code) || isdigit((int)code) ? LETTER_WIDTH : LETTER_WIDTH * 7 / 5;
}

const char *fitting_end(const char *text, Measure *measure, int room) {
    const char *space = NULL;
    const char *end = text;

    while (*end) {
        const char *next = end;

        space = *end == ' ' ? end : space;
        room -= measure(take_utf8(&next));
        if (room < 0) {
            return space ? space : end;
        }
        end = next;
    }
    return end;
}

/* The accented letters and the punctuation that LaTeX can print with no package. */
static bool is_in_standard_fonts(uint32_t code) {
    static const uint32_t ranges[][2] = {
        {0x00A1, 0x00A1}, {0x00BF, 0x00CF}, {0x00D1, 0x00D6}, {0x00D8, 0x00DD}, {0x00DF, 0x00EF},
        {0x00F1, 0x00F6}, {0x00F8, 0x00FD}, {0x00FF, 0x0103}, {0x0106, 0x010F}, {0x0112, 0x0117},
        {0x011A, 0x0125}, {0x0128, 0x012D}, {0x0130, 0x0137}, {0x0139, 0x013E}, {0x0141, 0x0148},
        {0x014C, 0x0165}, {0x0168, 0x0171}, {0x0174, 0x017E}, {0x2013, 0x2014}, {0x2018, 0x2019},
        {0x201C, 0x201D}, {0x2026, 0x2026}};

    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; ++i) {
        if (code >= ranges[i][0] && code <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

static bool is_spelled_as_code(uint32_t code) {
    return code > '~' && !is_in_standard_fonts(code);
}

int latex_width(uint32_t code) {
    return is_spelled_as_code(code) ? 6 * LETTER_WIDTH : proportional_width(code);
}

void write_latex_text(FILE *out, const char *text) {
    while (*text) {
        const char *start = text;
        uint32_t code = take_utf8(&text);

        if (is_spelled_as_code(code)) {
            fprintf(out, "{\\tiny U+%04X}", code);
        } else if (strchr("#%&", *start)) {
            fprintf(out, "\\%c", *start);
        } else if (strchr("$\\{}^_~<>|\"`", *start)) {
            /* Only the typewriter font has all of ASCII. */
            fprintf(out, "{\\ttfamily\\upshape\\char%u}", code);
        } else {
            /* Braces keep -- and '' from joining, and [ and * from becoming arguments. */
            fprintf(out,
                    strchr("[]*", *start) || (strchr("-'", *start) && *text == *start) ? "{%.*s}"
                                                                                       : "%.*s",
                    (int)(text - start), start);
        }
    }
}

void write_svg_text(FILE *out, const char *text, int x, int y, const char *attributes) {
    fprintf(out, "<text x=\"%d\" y=\"%d\"%s>", x, y, attributes);
    for (; *text; ++text) {
        switch (*text) {
        case '<':
            fputs("&lt;", out);
            break;
        case '>':
            fputs("&gt;", out);
            break;
        case '&':
            fputs("&amp;", out);
            break;
        default:
            fputc(*text, out);
        }
    }
    fputs("</text>\n", out);
}
