#include "fold/zero_page.h"

#include <stdlib.h>
#include <string.h>

#include "fold/listing.h"

#define OPERAND_COLUMN 8
#define MOST_SCALARS   2000

typedef struct {
    Line *label; /* NULL if there is no such variable */
    const char *name;
    size_t bytes;
    size_t uses;
} Scalar;

/* A label, and then one or two zeros that are not in a mode. */
static Scalar scalar_at(Line *line) {
    size_t bytes = 0;

    if (line->segment == kept_text("\"BSS\"") || line->segment == kept_text("\"DATA\"")) {
        bytes = strcmp(line[1].text, "\t.res\t1,$00") == 0 ? 1 : 0;
        bytes = strcmp(line[1].text, "\t.res\t2,$00") == 0 ? 2 : bytes;
    }
    if (!bytes || !strchr(line->text, ':')) {
        return (Scalar){0};
    }
    return (Scalar){line, kept_text("%.*s", (int)strcspn(line->text, ":"), line->text), bytes, 0};
}

/* True if the line reads or writes a byte of the scalar with no index. */
static bool is_use(const Line *line, const Scalar *scalar, size_t file) {
    const Instruction *use = line->instruction;

    if (!use || use->file != file || use->bytes != 3 || use->is_exit || use->is_call) {
        return false;
    }
    size_t length = strlen(scalar->name);
    if (strncmp(use->text + OPERAND_COLUMN, scalar->name, length) != 0) {
        return false;
    }
    const char *rest = use->text + OPERAND_COLUMN + length;
    return !*rest || strcmp(rest, "+1") == 0;
}

static size_t file_of(const Scalar *scalar) {
    return instruction_of(kept_text("lda     %s", scalar->name), scalar->label->file)->file;
}

static void move(const Scalar *scalar, const char *segment) {
    const char *export = kept_text("\t.export\t\t%s", scalar->name);
    size_t file = file_of(scalar);
    Line *label = scalar->label;

    for (Line *line = lines; line != lines + line_count; ++line) {
        if (is_use(line, scalar, file)) {
            const char *text = line->instruction->text;

            /* ca65 warns of a bare "<" with no "#" before it. */
            line->instruction = instruction_of(
                kept_text("%.*s0+<(%s)", OPERAND_COLUMN, text, text + OPERAND_COLUMN), line->file);
        } else if (line->text == export && line->file == label->file) {
            line->text = kept_text("%s: absolute", export);
        }
    }
    label->text = kept_text(".segment %s: zeropage\n%s", segment, label->text);
    label[1].text = kept_text("%s\n.segment %s", label[1].text, label->segment);
}

static int most_used_first(const void *left, const void *right) {
    const Scalar *first = left;
    const Scalar *second = right;
    size_t first_worth = first->uses * second->bytes;
    size_t second_worth = second->uses * first->bytes;

    if (first_worth == second_worth) {
        return (first->label > second->label) - (first->label < second->label);
    }
    return first_worth > second_worth ? -1 : 1;
}

void fill_zero_page(const char *segment, size_t room) {
    static Scalar scalars[MOST_SCALARS];
    const char *code = kept_text("\"CODE\"");
    size_t count = 0;

    for (Line *line = lines; line + 1 < lines + line_count && count < MOST_SCALARS; ++line) {
        scalars[count] = scalar_at(line);
        count += scalars[count].label != NULL;
    }
    for (Scalar *scalar = scalars; scalar != scalars + count; ++scalar) {
        size_t file = file_of(scalar);

        for (const Line *line = lines; line != lines + line_count; ++line) {
            scalar->uses += line->segment == code && is_use(line, scalar, file);
        }
    }
    qsort(scalars, count, sizeof *scalars, most_used_first);
    for (const Scalar *scalar = scalars; scalar != scalars + count; ++scalar) {
        if (scalar->bytes <= room) {
            room -= scalar->bytes;
            move(scalar, segment);
        }
    }
}
