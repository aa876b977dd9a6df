#include "fold/branches.h"

#include <string.h>

#include "fold/listing.h"

/* In bytes either way, counting both ends. */
#define REACH 126

/* Of cc65's jeq and the like, which are a branch over a jump. */
#define LONG_BRANCH_BYTES 5

/* Each condition, and then its opposite. */
static const char conditions[] = "eq ne eq cc cs cc mi pl mi";

static const char *operand_of(const Line *line) {
    return line->instruction->text + 3 + strspn(line->instruction->text + 3, " ");
}

static bool is(const Line *line, const char *names) {
    return line->instruction && strstr(names, kept_text("%.3s", line->instruction->text));
}

static bool is_long_branch(const Line *line) {
    return is(line, "jeq jne jcc jcs jmi jpl");
}

/* One that join_skips has made goes to no label. */
static bool is_branch(const Line *line) {
    return is(line, "beq bne bcc bcs bmi bpl") && *operand_of(line) == 'L';
}

static bool is_target_of(const Line *place, const Line *jump) {
    return place->text == kept_text("%s:", operand_of(jump));
}

static size_t most_bytes(const Line *line) {
    if (!line->instruction) {
        return 0;
    }
    return is_long_branch(line) ? LONG_BRANCH_BYTES
           : is_branch(line)    ? 2
                                : line->instruction->bytes;
}

/* The jump's target, or else an exit just like it, if a branch can reach that. A function ends at a
 * line that is neither an instruction nor a label. */
static Line *place_in_reach(Line *jump) {
    for (int step = -1; step <= 1; step += 2) {
        size_t bytes = most_bytes(jump);

        for (Line *place = jump + step; place != lines + line_count; place += step) {
            bytes += most_bytes(place);
            if (bytes > REACH ||
                (!place->instruction && *place->text != 'L' && *place->text != ':')) {
                break;
            }
            if (is_target_of(place, jump) ||
                (jump->instruction->is_exit && place->instruction == jump->instruction)) {
                return place;
            }
        }
    }
    return NULL;
}

static bool make_branch(Line *branch, const char *condition, Line *jump) {
    static unsigned count;
    Line *place = place_in_reach(jump);

    if (!place) {
        return false;
    }
    if (!*place->text) {
        place->text = kept_text("Lnear%u:", ++count);
    }
    jump->instruction = NULL;
    branch->instruction = instruction_of(
        kept_text("b%.2s     %.*s", condition, (int)strcspn(place->text, ":"), place->text),
        branch->file);
    return true;
}

static const char *opposite_of(const Line *branch) {
    return strstr(conditions, kept_text("%.2s", branch->instruction->text + 1)) + strlen("eq ");
}

/* One that is sure to hold on reaching the line, or NULL. */
static const char *condition_at(const Line *line) {
    while (!*line->text && is(line - 1, "sta stx sty")) {
        --line;
    }
    if (*line->text) {
        return NULL;
    }
    --line;
    if (is(line, "lda ldx ldy") && strncmp(operand_of(line), "#$", 2) == 0) {
        return strcmp(operand_of(line), "#$00") == 0 ? "eq" : "ne";
    }
    return is_branch(line) ? opposite_of(line) : NULL;
}

static bool shorten(Line *line) {
    if (is_long_branch(line)) {
        return make_branch(line, line->instruction->text + 1, line);
    }
    if (is_branch(line) && line[1].instruction && line[1].instruction->is_exit && !*line[1].text &&
        is_target_of(line + 2, line)) {
        return make_branch(line, opposite_of(line), line + 1);
    }
    return is(line, "jmp") && condition_at(line) && make_branch(line, condition_at(line), line);
}

void shorten_jumps(void) {
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (size_t at = 1; at + 2 < line_count; ++at) {
            has_shrunk |= shorten(lines + at);
        }
        listing_close_gaps();
    }
}
