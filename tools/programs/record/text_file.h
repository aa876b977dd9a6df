/* Turns a file into Text, and tells the user why one was refused. reading.h needs neither
 * files nor iconv. */
#ifndef RECORD_TEXT_FILE_H
#define RECORD_TEXT_FILE_H

#include "record/text.h"

#define TEXT_MAX_BYTES (1024UL * 1024)
#define BOOK_MAX_BYTES (64 * TEXT_MAX_BYTES)

/* Reads UTF-8, UTF-16 with its byte-order mark, Windows-1252 or PETSCII. On failure there is
 * nothing to free. */
bool text_decode(Text *text, const void *bytes, size_t size, Problem *problem);

/* The same for a file, or standard input if `path` is "-". */
bool text_read_file(Text *text, const char *path, Problem *problem);

/* Both again for a puzzle book, which may be larger. */
bool text_decode_book(Text *text, const void *bytes, size_t size, Problem *problem);
bool text_read_book(Text *text, const char *path, Problem *problem);

/* As a book, and it may be Shift-JIS: for shogi problems. */
bool text_read_collection(Text *text, const char *path, Problem *problem);

/* "corridor: game.txt, line 2: move 3, j3: no such file" */
void complain_of(const char *path, const Problem *problem);

/* The same, and exit status 1. */
_Noreturn void fail_with(const char *path, const Problem *problem);

#endif
