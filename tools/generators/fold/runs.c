#include "fold/runs.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "fold/listing.h"

#define LONGEST_RUN   16
#define CALL_BYTES    3
#define MOST_SEGMENTS 32

typedef struct {
    const Instruction *steps[LONGEST_RUN];
    size_t length;
    long saving;
} Run;

/* The instruction that follows `length` others in a run from `start`, or NULL if the run ends. */
static const Instruction *step_of(size_t start, size_t length) {
    const Line *line = lines + start + length;

    if (length == LONGEST_RUN || start + length == line_count || !line->instruction ||
        !line->instruction->is_movable || line->is_hot ||
        (length && (*line->text || line[-1].instruction->is_exit))) {
        return NULL;
    }
    return line->instruction;
}

static size_t common_length(size_t first, size_t second) {
    size_t length = 0;

    while (step_of(first, length) && step_of(first, length) == step_of(second, length)) {
        ++length;
    }
    return length;
}

static size_t order_of(const Instruction *step) {
    return step ? step->order : 0;
}

static int compare_runs(const void *left, const void *right) {
    size_t first = *(const size_t *)left;
    size_t second = *(const size_t *)right;
    size_t length = common_length(first, second);
    size_t first_order = order_of(step_of(first, length));
    size_t second_order = order_of(step_of(second, length));

    return (first_order > second_order) - (first_order < second_order);
}

static void consider(Run *best, size_t start, size_t length, long count) {
    const Instruction *last = lines[start + length - 1].instruction;
    Run run = {.length = length};
    long bytes = 0;

    for (size_t at = 0; at < length; ++at) {
        run.steps[at] = lines[start + at].instruction;
        bytes += (long)run.steps[at]->bytes;
    }
    run.saving = last->is_exit ? (count - 1) * (bytes - CALL_BYTES)
                               : count * (bytes - CALL_BYTES) - bytes - !last->is_call;
    if (run.saving > best->saving) {
        *best = run;
    }
}

/* Sorting brings the runs that begin alike together. */
static Run best_run_in(const char *segment) {
    size_t *starts = calloc(line_count, sizeof *starts);
    long repeats[LONGEST_RUN + 1] = {0};
    bool is_own[LONGEST_RUN + 1] = {0}; /* a run that the segment lacks may name a mode's symbols */
    size_t count = 0;
    Run best = {0};

    if (!starts) {
        errx(EXIT_FAILURE, "out of memory");
    }
    for (size_t start = 0; start < line_count; ++start) {
        if (pays_for(lines[start].segment, segment) && step_of(start, 0) && step_of(start, 1)) {
            starts[count++] = start;
        }
    }
    qsort(starts, count, sizeof *starts, compare_runs);
    for (size_t at = 1; at < count; ++at) {
        size_t shared = common_length(starts[at - 1], starts[at]);

        for (size_t length = 2; length <= LONGEST_RUN; ++length) {
            repeats[length] = length <= shared ? repeats[length] + 1 : 0;
            is_own[length] =
                repeats[length] && (is_own[length] || lines[starts[at - 1]].segment == segment ||
                                    lines[starts[at]].segment == segment);
            if (is_own[length]) {
                consider(&best, starts[at], length, repeats[length] + 1);
            }
        }
    }
    free(starts);
    return best;
}

static bool is_run_at(const Run *run, size_t start) {
    for (size_t at = 0; at < run->length; ++at) {
        if (step_of(start, at) != run->steps[at]) {
            return false;
        }
    }
    return true;
}

static void replace_with_calls(const Run *run, const char *name, const char *segment,
                               size_t spared) {
    const char *jump = run->steps[run->length - 1]->is_exit ? "jmp" : "jsr";
    size_t kept = 0;

    for (size_t at = 0; at < line_count; ++at) {
        Line line = lines[at];

        if (at != spared && may_call(line.segment, segment) && is_run_at(run, at)) {
            line.instruction = instruction_of(kept_text("%s     %s", jump, name), line.file);
            at += run->length - 1;
        }
        lines[kept++] = line;
    }
    line_count = kept;
}

/* A run that ends its function stays where it first is, and the others jump there. */
static void share_ending(const Run *run, const char *name, const char *segment) {
    size_t at = 0;

    while (lines[at].segment != segment || !is_run_at(run, at)) {
        ++at;
    }
    const size_t file = lines[at].file;

    listing_append((Line){.text = kept_text(".export %s", name), .file = file});
    listing_insert(at, (Line){.text = kept_text("::%s := *", name), .file = file});
    replace_with_calls(run, name, segment, at + 1);
}

static void make_subroutine(const Run *run, const char *name, const char *segment) {
    Line line = {.segment = segment, .file = ANY_FILE};

    replace_with_calls(run, name, segment, line_count);
    for (size_t at = 0; at < run->length; ++at) {
        line.file = run->steps[at]->file == ANY_FILE ? line.file : run->steps[at]->file;
    }
    line.text = kept_text(".segment %s\n.export %s\n%s:", segment, name, name);
    listing_append(line);
    line.text = "";
    for (size_t at = 0; at < run->length; ++at) {
        line.instruction = run->steps[at];
        listing_append(line);
    }
    line.instruction = instruction_of("rts", line.file);
    listing_append(line);
}

/* jsr and then rts is jmp. */
static void shorten_tail_calls(void) {
    const Instruction *back = instruction_of("rts", ANY_FILE);

    for (Line *line = lines; line + 1 < lines + line_count; ++line) {
        if (line->instruction && line->instruction->is_call && line[1].instruction == back &&
            !*line[1].text) {
            line->instruction =
                instruction_of(kept_text("jmp%s", line->instruction->text + 3), line->file);
            line[1].instruction = NULL;
        }
    }
    listing_close_gaps();
}

static const char *folded[MOST_SEGMENTS];
static size_t folded_count;

static bool is_folded(const char *segment) {
    for (size_t at = 0; at < folded_count; ++at) {
        if (folded[at] == segment) {
            return true;
        }
    }
    return false;
}

static void fold_segment(const char *segment) {
    static unsigned count;

    if (folded_count == MOST_SEGMENTS) {
        errx(EXIT_FAILURE, "too many segments");
    }
    folded[folded_count++] = segment;
    for (Run run = best_run_in(segment); run.length; run = best_run_in(segment)) {
        const char *name = kept_text("folded%u", ++count);

        if (run.steps[run.length - 1]->is_exit) {
            share_ending(&run, name, segment);
        } else {
            make_subroutine(&run, name, segment);
        }
        shorten_tail_calls();
    }
}

void fold_runs(void) {
    shorten_tail_calls();
    fold_segment(kept_text("\"CODE\""));
    for (size_t at = 0; at < line_count; ++at) {
        const char *segment = lines[at].segment;

        /* Folding a segment only shortens the listing after its first instruction. */
        if (lines[at].instruction && !is_folded(segment)) {
            fold_segment(segment);
        }
    }
}
