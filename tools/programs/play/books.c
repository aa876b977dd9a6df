#include "play/books.h"

#include <string.h>

#include "record/plain_book.h"
#include "shell/saves.h"

const Rules *book_rules;
char *given_book;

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
