#include "shogi/import/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "record/tag.h"
#include "shogi/commands.h"
#include "shogi/import/readers.h"
#include "shogi/notation/sfen.h"

/* What is left of a book's size for its Game tag. */
#define MAX_SIZE (BOOK_MAX_BYTES - 64)

static void report(const Shelf *shelf, const Import *entry, unsigned line, const char *message) {
    Problem problem;

    refuse(&problem, line, "puzzle %s: %s", entry->fields[FIELD_NUMBER], message);
    if (!shelf->is_quiet) {
        complain_of(shelf->path, &problem);
    }
}

static void write_entry(const Import *entry, FILE *out) {
    static const char *const names[FIELD_COUNT] = {"Puzzle", "Title", "Author",
                                                   "Source", "Date",  "Remark"};

    fputc('\n', out);
    for (unsigned field = 0; field < FIELD_COUNT; ++field) {
        if (entry->fields[field]) {
            write_tag(out, names[field], entry->fields[field]);
        }
        if (field == FIELD_NUMBER) {
            write_tag(out, "Position", position_to_sfen());
        }
    }
    if (entry->is_brinkmate) {
        write_tag(out, "Goal", "brinkmate");
    }
    if (entry->stated_length) {
        fprintf(out, "[Length \"%u\"]\n", entry->stated_length);
    }
    if (entry->line.length) {
        fputs("[Solution \"", out);
        write_moves(out, entry->line.moves, entry->line.length);
        fputs("\"]\n", out);
    }
}

/* Tags are drafted in memory, and go into the book only if it can still be read with them. */
static char *draft;
static size_t draft_size;

static bool keep_draft(Shelf *shelf, FILE *drafted) {
    fclose(drafted);
    bool fits = shelf->size + draft_size <= MAX_SIZE;

    if (fits) {
        shelf->size += fwrite(draft, 1, draft_size, shelf->out);
    }
    free(draft);
    return fits;
}

void shelve_entry(Shelf *shelf, Import *entry) {
    char number[16];

    ++shelf->entries;
    if (!entry->fields[FIELD_NUMBER]) {
        entry_add(entry, FIELD_NUMBER, number, (size_t)sprintf(number, "%u", shelf->entries));
    }
    if (shelf->effort && entry_close(entry)) {
        entry_make_playable(entry, shelf->effort);
    } else if (entry_start(entry, &(ImportFile){.line_number = entry->first_line})) {
        position = entry->start;
    }
    if (!*entry->fault.message) {
        FILE *out = open_memstream(&draft, &draft_size);

        write_entry(entry, out);
        if (!keep_draft(shelf, out)) {
            entry_reject(entry, "the book is full");
        }
    }
    if (*entry->fault.message) {
        report(shelf, entry, entry->fault.line, entry->fault.message);
        ++shelf->failures;
    } else if (entry->is_brinkmate && shelf->effort) {
        report(shelf, entry, entry->first_line, "kept for print: a brinkmate is no mate problem");
    } else if (entry->is_completed) {
        report(shelf, entry, entry->first_line, "its solution stops short, and is completed");
    }
    entry_free(entry);
}

void shelve_heading(Shelf *shelf, const char *name, const char *value) {
    FILE *out = open_memstream(&draft, &draft_size);

    if (strcmp(name, "Book") == 0) {
        name = shelf->has_title || shelf->entries ? "Chapter" : name;
        shelf->has_title = true;
    }
    fputs(strcmp(name, "Chapter") == 0 ? "\n" : "", out);
    write_tag(out, name, value);
    if (!keep_draft(shelf, out)) {
        complain("the book is full: a %s is left out", name);
    }
}

/* Its text is on the heap. */
static ImportFile source_of(const Text *text) {
    ImportFile source = {0};
    size_t size;
    FILE *out = open_memstream(&source.text, &size);

    for (const char *at = text->plain, *end; *at; at = end + (*end == '\n')) {
        char *line = text_original(text, at, end = line_end(at));

        fprintf(out, "%s\n", line);
        free(line);
    }
    fclose(out);
    source.next = source.text;
    return source;
}

bool shelve_text(Shelf *shelf, const Text *text) {
    ImportFile source = source_of(text);
    unsigned before = shelf->entries;

    reader_for (&source)(&source, shelf);
    free(source.text);
    if (shelf->entries == before && !shelf->is_quiet) {
        complain_of(shelf->path, &(Problem){0, "it holds no problem"});
    }
    return shelf->entries > before;
}

bool is_sfen_or_record(const Text *text) {
    ImportFile source = source_of(text);
    bool is_so = reader_for(&source) == read_sfen_lines;

    free(source.text);
    return is_so;
}
