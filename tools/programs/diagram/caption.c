#include "diagram/caption.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "record/encoding.h"

#define PART_LINES    3
#define COMMENT_LINES (CAPTION_MAX_LINES - 4 * PART_LINES)

/* Chinese, Japanese, Korean and emoji, which take two columns, lie from here up. */
#define FIRST_WIDE_CHARACTER 0x2E80

/* A bold title is wider than its letters say. */
#define LINE_WIDTH  (CAPTION_COLUMNS * LETTER_WIDTH)
#define TITLE_WIDTH (LINE_WIDTH * 7 / 8)

int fixed_width(uint32_t code) {
    return code < FIRST_WIDE_CHARACTER ? LETTER_WIDTH : 2 * LETTER_WIDTH;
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

/* The end of the longest start of `text` that fits, at a space if there is one. */
static const char *fitting_end(const char *text, Measure *measure, int room) {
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

static void add_part(CaptionLines *lines, LineKind kind, const char *text, int room) {
    while (text && *text && room--) {
        CaptionLine *line = &lines->lines[lines->count++];
        const char *end =
            fitting_end(text, lines->measure, kind == LINE_TITLE ? TITLE_WIDTH : LINE_WIDTH);

        line->kind = kind;
        snprintf(line->text, sizeof line->text, "%.*s%s", (int)(end - text), text,
                 *end && !room ? "..." : "");
        text = end + (*end == ' ');
        kind = kind <= LINE_BLUE ? LINE_PLAYER_CONTINUED : kind;
    }
}

static void add_player(CaptionLines *lines, uint8_t player, const char *name) {
    unsigned walls = position.walls_left[player];
    size_t size = (name ? strlen(name) : 0) + sizeof "Blue, 20 walls: ";
    char *text = resize(NULL, size + 1);

    snprintf(text, size + 1, "%s, %u wall%s%s%s", player == RED ? "Red" : "Blue", walls,
             walls == 1 ? "" : "s", name && *name ? ": " : "", name ? name : "");
    add_part(lines, (LineKind)player, text, PART_LINES);
    free(text);
}

void caption_break(CaptionLines *lines, const Caption *caption, Measure *measure) {
    lines->measure = measure;
    lines->count = 0;
    add_part(lines, LINE_TITLE, caption->title, PART_LINES);
    lines->title_count = lines->count;
    add_player(lines, RED, caption->names[RED]);
    add_player(lines, BLUE, caption->names[BLUE]);
    add_part(lines, LINE_PLAIN, caption->status, PART_LINES);
    add_part(lines, LINE_COMMENT, caption->comment, COMMENT_LINES);
}
