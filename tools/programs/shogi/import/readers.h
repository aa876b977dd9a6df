/* A reader for each kind of file. They need no files of their own, so the page has them too. */
#ifndef SHOGI_IMPORT_READERS_H
#define SHOGI_IMPORT_READERS_H

#include "shogi/import/entry.h"

typedef void Reader(ImportFile *source, Shelf *shelf);

Reader read_kif, read_csa, read_collection, read_sfen_lines;

bool is_kif(const ImportFile *source);
bool is_csa(const ImportFile *source);
bool is_collection(const ImportFile *source);

/* By the text alone. What is nothing else is lines of SFEN. */
static inline Reader *reader_for(const ImportFile *source) {
    return is_csa(source)          ? read_csa
           : is_kif(source)        ? read_kif
           : is_collection(source) ? read_collection
                                   : read_sfen_lines;
}

#endif
