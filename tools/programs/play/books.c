#include "play/books.h"

#include <stdlib.h>
#include <string.h>

#include "record/plain_book.h"
#include "shell/saves.h"

const Rules *book_rules;
char *given_book;

static int plain(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Problem problem;
    Book book;

    if (!book_read_file(&book, path, &problem)) {
        fail_with(path, &problem);
    }
    for (BookEntry *entry = book.entries; entry < book.entries + book.count; ++entry) {
        if (entry_play(entry, book_rules) && !entry->move_count) {
            entry_refuse(entry, "no solution");
        }
        if (*entry->fault.message) {
            fail_with(path, &entry->fault);
        }
    }
    warn_of_game_limits(&book);
    write_plain_book(stdout, &book, book_rules);
    book_free(&book);
    return EXIT_SUCCESS;
}

const Command plain_command = {
    "plain",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a puzzle book in the plain form that a C64 reads.",
    .details = "ASCII, one tag to a line, and the solutions in our notation. corridor-disk put\n"
               "does this for you.",
    .run = plain,
};

FILE *open_plain_book(const char *name, const char *path) {
    const char *suffix = strrchr(name, '.');
    Problem problem;
    Book book;
    FILE *file;

    if (!book_rules || strcmp(suffix ? suffix : name, suffix ? ".book" : PUZZLE_BOOK_FILE) != 0) {
        return NULL;
    }
    if (given_book) {
        return fmemopen(given_book, strlen(given_book), "r");
    }
    if (!book_read_file(&book, path, &problem)) {
        return NULL;
    }
    file = tmpfile();
    if (file) {
        write_plain_book(file, &book, book_rules);
        rewind(file);
    }
    book_free(&book);
    return file;
}
