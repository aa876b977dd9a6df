/* The book that `play FILE` opens. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shogi/commands.h"
#include "shogi/import/entry.h"
#include "shogi/record.h"

/* The position at the end of a record, solved, as a book of one problem. */
static void make_book(Book *book, const Arguments *arguments, uint64_t effort) {
    static Import entry;
    const ImportFile source = {.path = arguments->operands[0]};
    Problem problem;
    Text text;
    char *tags;
    size_t size;
    Shelf shelf = {.out = open_memstream(&tags, &size), .effort = effort};

    entry_begin(&entry, &source);
    read_record_or_kif(arguments);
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

bool read_given_book(const Arguments *arguments, Book *book) {
    uint64_t effort = read_search_options(arguments);
    const char *path = arguments->operands[0];
    Problem problem;
    Text text;

    if (!path) {
        return false;
    }
    if (!text_read_file(&text, path, &problem)) {
        fail_with(path, &problem);
    }
    if (!book_scan(book, &text, &problem)) {
        if (has_puzzle_tag(&text)) {
            fail_with(path, &problem);
        }
        make_book(book, arguments, effort);
    }
    text_free(&text);
    return true;
}
