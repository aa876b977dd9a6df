/* Opens the problems that are given to the page, as a book of their own. */
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "shell/core/record.h"
#include "shell/core/text.h"
#include "shell/host.h"
#include "shell/puzzles/book.h"
#include "shell/puzzles/puzzles.h"
#include "shogi/import/readers.h"
#include "shogi/notation/sfen.h"

/* The page waits for it. */
#define EFFORT 300000

#define TITLE "Your problems"

struct Shelf {
    Puzzle puzzles[BOOK_PART_PUZZLES];
    uint8_t count;
    Problem fault; /* the first */
};

/* The game shows only ASCII. */
static void copy_ascii(char *to, size_t size, const char *from) {
    for (; *from && size > 1; ++from) {
        if (*from >= ' ' && *from <= '~') {
            *to++ = *from;
            --size;
        }
    }
    *to = '\0';
}

static void keep(Puzzle *kept, const Import *entry, uint8_t number) {
    const char *author = entry->fields[FIELD_AUTHOR];

    strcpy(kept->number, number_text(number));
    copy_ascii(kept->author, sizeof kept->author, author && *author > ' ' ? author : "");
    strcpy(kept->position, position_to_sfen());
    kept->plies = (uint8_t)entry->line.length;
    memcpy(kept->solution, entry->line.moves, kept->plies * sizeof(Move));
}

void shelve_entry(Shelf *shelf, Import *entry) {
    if (shelf->count == BOOK_PART_PUZZLES) {
        entry_reject(entry, "open at most ten problems at a time");
    }
    if (!*shelf->fault.message && entry_close(entry)) {
        entry_make_playable(entry, EFFORT);
    }
    if (entry->is_brinkmate) {
        entry_reject(entry, "a brinkmate is no mate problem");
    } else if (entry->line.length > PUZZLE_MAX_PLIES) {
        entry_reject(entry, "the solution is too long to play");
    }
    if (!*shelf->fault.message) {
        shelf->fault = entry->fault;
    }
    if (!*shelf->fault.message) {
        keep(&shelf->puzzles[shelf->count], entry, shelf->count + 1);
        ++shelf->count;
    }
    entry_free(entry);
}

void shelve_heading(Shelf *shelf, const char *name, const char *value) {
    (void)shelf;
    (void)name;
    (void)value;
}

/* How many bytes of white space the text starts with, new lines aside. */
static size_t space_at(const char *at) {
    return starts_with(at, "\u3000") || starts_with(at, "\uFEFF") ? 3
           : starts_with(at, "\u00A0")                            ? 2
                                                                  : *at == ' ' || *at == '\t';
}

/* Into the form of an ImportFile's text. */
static void tidy(char *text) {
    char *to = text;
    bool is_space_due = false;

    for (const char *at = text; *at;) {
        size_t spaces = space_at(at);
        bool is_line_end = *at == '\n' || *at == '\r';

        if (!spaces && !is_line_end && is_space_due) {
            *to++ = ' ';
        }
        is_space_due = spaces && to > text && to[-1] != '\n';
        if (!spaces) {
            *to++ = is_line_end ? '\n' : *at;
        }
        at += spaces ? spaces : 1;
    }
    *to = '\0';
}

static char *read_host_file(void) {
    char *text = NULL;
    size_t size = 0;
    int16_t byte;

    file_open(HOST_FILE);
    do {
        byte = file_read();
        text = size & (size + 1) ? text : resize(text, 2 * size + 1);
        text[size++] = (char)(byte == FILE_END ? '\0' : byte);
    } while (byte != FILE_END);
    file_close();
    tidy(text);
    return text;
}

bool host_opens_problems(void) {
    return true;
}

const char *host_open(int32_t state) {
    static Shelf shelf;
    char *text = read_host_file();
    ImportFile source = {.text = text, .next = text};

    (void)state;
    memset(&shelf, 0, sizeof shelf);
    const char *title = title_from_text(text);

    reader_for (&source)(&source, &shelf);
    free(text);
    if (*shelf.fault.message || !shelf.count) {
        return *shelf.fault.message ? shelf.fault.message : "it holds no problem";
    }
    memcpy(book_entry(0), shelf.puzzles, shelf.count * sizeof(Puzzle));
    book_entry_count = book_part_sizes[0] = shelf.count;
    book_part_count = 1;
    *book_lesson = '\0';
    strcpy(book_title, title);
    strcpy(book_part_title(0), TITLE);
    puzzles_part = puzzles_place = 0;
    shell_opening = NEXT(MODE_PUZZLES, COMMAND_BOOKMARK);
    record_clear();
    return NULL;
}
