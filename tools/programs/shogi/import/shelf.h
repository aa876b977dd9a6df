/* Writes imported problems as a book, and reports those that it leaves out. */
#ifndef SHOGI_IMPORT_SHELF_H
#define SHOGI_IMPORT_SHELF_H

#include <stdio.h>

#include "record/text_file.h"
#include "shogi/import/entry.h"

struct Shelf {
    FILE *out;
    const char *path; /* of the file in hand */
    uint64_t effort;  /* to find or finish a solution; with 0 an entry stays as written */
    size_t size;      /* of what is written */
    unsigned entries, failures;
    bool has_title, is_quiet;
};

/* Reads a file of any kind. False if it holds no problem, good or bad. */
bool shelve_text(Shelf *shelf, const Text *text);

/* It is not KIF, CSA or a collector's book. */
bool is_sfen_or_record(const Text *text);

#endif
