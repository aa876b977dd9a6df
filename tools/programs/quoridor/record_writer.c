#include "quoridor/record_writer.h"

#include <ctype.h>
#include <string.h>

const char *const player_names[2] = {"red", "blue"};

/* A comment that holds a closing brace, or that would look like JSON or RTF, can only be written
 * with #, which ends the line. */
static void write_comment(FILE *out, const char *comment) {
    fprintf(out, strchr(comment, '}') || !isalnum((unsigned char)*comment) ? "# %s\n" : "{%s}",
            comment);
}

/* A title that a reader could take for something else becomes a comment. */
static void write_heading(FILE *out, const Transcript *written) {
    if (written->title) {
        bool is_doubtful = written->is_title_doubtful || !written->move_count;

        fprintf(out, is_doubtful ? "# %s\n" : "%s\n", written->title);
    }
    for (unsigned i = 0; i < written->tag_count; ++i) {
        if (i || !written->is_save) {
            write_tag(out, written->tags[i].name, written->tags[i].value);
        }
    }
    if (written->comment) {
        write_comment(out, written->comment);
        fputc('\n', out);
    }
}

void write_record(FILE *out, const Transcript *written, Notation to) {
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2"};

    write_heading(out, written);
    for (unsigned i = 0; i < record.length; ++i) {
        if (i) {
            fputc(to == NOTATION_PREFIX ? ',' : ' ', out);
        }
        if (to == NOTATION_MODERN && i % 2 == 0) {
            fprintf(out, "%u. ", i / 2 + 1);
        }
        fputs(notation_spell(to, record.moves[i]).text, out);
        if (written->moves[i].comment) {
            fputc(' ', out);
            write_comment(out, written->moves[i].comment);
        }
    }
    if (written->result != OUTCOME_NONE) {
        fprintf(out, record.length ? " %s" : "%s", results[written->result]);
    }
    fputc('\n', out);
}
