#include "fold/skips.h"

#include <string.h>

#include "fold/listing.h"

static bool is_carry(const Line *line) {
    return line->instruction && !*line->text &&
           strstr("inx dex inc clc", kept_text("%.3s", line->instruction->text));
}

static bool is_used_once(const Line *label) {
    size_t length = strcspn(label->text, ":");
    const char *name = kept_text("%.*s", (int)length, label->text);
    size_t uses = 0;

    for (const Line *line = lines; line != lines + line_count; ++line) {
        uses +=
            line->file == label->file && line->instruction && strstr(line->instruction->text, name);
    }
    return uses == 1;
}

/* How many instructions the line skips, if it is such a branch; otherwise 0. */
static size_t skipped_by(const Line *branch) {
    size_t count = 0;

    if (!branch->instruction || branch->instruction->text[0] != 'b') {
        return 0;
    }
    while (count < 2 && is_carry(branch + count + 1)) {
        ++count;
    }
    const Line *end = branch + count + 1;
    const char *label = kept_text("%s:", strrchr(branch->instruction->text, ' ') + 1);
    bool has_one_operand = count < 2 || branch[2].instruction->bytes == 1;

    return end->text == label && has_one_operand && is_used_once(end) ? count : 0;
}

void join_skips(void) {
    size_t kept = 0;

    for (size_t at = 0; at < line_count; ++at) {
        Line line = lines[at];
        size_t count = at + 3 < line_count ? skipped_by(lines + at) : 0;

        if (count) {
            const char *text = kept_text("%.3s     :+", line.instruction->text);
            size_t bytes = 2;

            for (; count; --count) {
                text = kept_text("%s\n\t%s", text, lines[++at].instruction->text);
                bytes += lines[at].instruction->bytes;
            }
            line.instruction = movable_instruction(kept_text("%s\n:", text), bytes, line.file);
            lines[at + 1].text = "";
        }
        lines[kept++] = line;
    }
    line_count = kept;
}
