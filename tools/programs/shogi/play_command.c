/* play. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "play/books.h"
#include "play/play.h"
#include "record/plain_book.h"
#include "shogi/commands.h"
#include "shogi/import/entry.h"
#include "shogi/record.h"

/* The position at the end of a record, solved, as a book of one problem. */
static void make_book(Book *book, const char *path, uint64_t effort) {
    static Import entry;
    const ImportFile source = {.path = path};
    Problem problem;
    Text text;
    char *tags;
    size_t size;
    Shelf shelf = {.out = open_memstream(&tags, &size), .effort = effort};

    entry_begin(&entry, &source);
    read_record_or_kif(path);
    entry_finish(&entry, &source, &shelf);
    fclose(shelf.out);
    if (shelf.failures || !text_decode(&text, tags, size, &problem) ||
        !book_scan(book, &text, &problem)) {
        exit(EXIT_BAD_INPUT);
    }
    text_free(&text);
    free(tags);
}

/* A faulty book must be reported as a book, and not as a bad record. */
static bool has_puzzle_tag(const Text *text) {
    for (const char *at = text->plain; (at = strchr(at, '[')); ++at) {
        if (strncasecmp(at + 1 + strspn(at + 1, " "), "Puzzle", strlen("Puzzle")) == 0) {
            return true;
        }
    }
    return false;
}

static void read_as_book(Book *book, const char *path, uint64_t effort) {
    Problem problem;
    Text text;

    if (!text_read_file(&text, path, &problem)) {
        fail_with(path, &problem);
    }
    if (!book_scan(book, &text, &problem)) {
        if (has_puzzle_tag(&text)) {
            fail_with(path, &problem);
        }
        make_book(book, path, effort);
    }
    text_free(&text);
}

static int play(const Arguments *arguments) {
    uint64_t effort = read_search_options(arguments);
    const char *path = arguments->operands[0];
    Book book;
    size_t size;

    if (path) {
        read_as_book(&book, path, effort);
        FILE *out = open_memstream(&given_book, &size);

        write_plain_book(out, &book, &problem_rules);
        fclose(out);
        book_free(&book);
    }
    return play_in_terminal();
}

const Command terminal_play_command = {
    "play",
    "[FILE]",
    .max_operands = 1,
    .summary = "Solve problems in the terminal.",
    .details = "FILE takes the place of our book: a book, a KIF file, a line of SFEN or a record.\n"
               "Needs a window of 80 x 24. The keys are those of the C64, and Esc is RUN/STOP.",
    .options = {&effort_option, &memory_option},
    .run = play,
};
