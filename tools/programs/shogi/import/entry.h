/* A problem on its way into our book. A reader fills it in, with the board in `position`. */
#ifndef SHOGI_IMPORT_ENTRY_H
#define SHOGI_IMPORT_ENTRY_H

#include <stdio.h>

#include "record/text_file.h"
#include "shogi/dfpn/solve.h"
#include "shogi/import/source.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_TITLE,
    FIELD_AUTHOR,
    FIELD_SOURCE,
    FIELD_DATE,
    FIELD_REMARK,
    FIELD_COUNT
} Field;

typedef struct {
    char *fields[FIELD_COUNT];
    unsigned stated_length; /* or 0 */
    bool is_brinkmate;
    bool is_started; /* the board is whole, and `position` has moved on with the line */
    Position start;
    Line line;
    unsigned first_line;
    Problem fault;
} Import;

/* Where entries go. */
typedef struct {
    FILE *out;
    uint64_t effort; /* for an entry that has no solution; with 0 it is written without */
    unsigned entries, failures;
    bool has_title;
} Shelf;

/* Clears the entry and the board. */
void entry_begin(Import *entry, const ImportFile *source);

/* Adds to a field, after a space if it has text already. */
void entry_add(Import *entry, Field field, const char *text, size_t length);

/* Keeps the first fault. */
void entry_fail(Import *entry, const ImportFile *source, const char *format, ...) PRINTF_LIKE(3, 4);

/* Takes `position` as the start, unless there is one already. False if the entry has a fault. */
bool entry_start(Import *entry, const ImportFile *source);

/* Plays a legal move; or with a reason, fails at the move that is written there. */
void entry_play_move(Import *entry, const ImportFile *source, Move move, const char *reason,
                     const char *written, size_t length);

/* Plays the Japanese move at `at`. */
void entry_take_move(Import *entry, const ImportFile *source, const char **at);

/* Plays Japanese moves up to the end of the text, where まで13手詰 may give the length. */
void entry_read_moves(Import *entry, const ImportFile *source, const char *text);

/* Writes the entry or reports its fault, and frees it. */
void entry_finish(Import *entry, const ImportFile *source, Shelf *shelf);

/* The readers. */
void read_kif(ImportFile *source, Shelf *shelf);
void read_collection(ImportFile *source, Shelf *shelf);
void read_sfen_lines(ImportFile *source, Shelf *shelf);

bool is_kif(const ImportFile *source);
bool is_collection(const ImportFile *source);

/* The tags of a .kif or .kifu file's problem, on the heap; NULL for another name. Exits if the file
 * is bad. */
char *kif_as_tags(const char *path);

#endif
