/* A problem on its way into our book. A reader fills it in, with the board in `position`. */
#ifndef SHOGI_IMPORT_ENTRY_H
#define SHOGI_IMPORT_ENTRY_H

#include "record/problem.h"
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
    size_t lengths[FIELD_COUNT];
    unsigned stated_length; /* or 0 */
    unsigned moves_before;  /* of the game that it comes from */
    bool mentions_brinkmate, is_brinkmate;
    bool is_started;   /* the board is whole, and `position` has moved on with the line */
    bool is_turned;    /* GOTE attacked, as it was written */
    bool is_completed; /* its line stopped short of mate */
    Position start;
    Line line;
    unsigned first_line;
    Problem fault;
} Import;

/* Where entries go: import/shelf.c on a PC, and the page has its own. */
typedef struct Shelf Shelf;

/* Takes the entry or reports its fault, and frees it. */
void shelve_entry(Shelf *shelf, Import *entry);

/* A Book, a Chapter or a Remark that belongs to no entry. */
void shelve_heading(Shelf *shelf, const char *name, const char *value);

/* Clears the entry and the board. */
void entry_begin(Import *entry, const ImportFile *source);

/* Adds to a field, after a space if it has text already. */
void entry_add(Import *entry, Field field, const char *text, size_t length);

/* Keeps the first fault. */
void entry_fail(Import *entry, const ImportFile *source, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same, of the entry as a whole. */
void entry_reject(Import *entry, const char *reason);

/* Takes `position` as the start, unless there is one already. False if the entry has a fault. */
bool entry_start(Import *entry, const ImportFile *source);

/* Plays a legal move; or with a reason, fails at the move that is written there. */
void entry_play_move(Import *entry, const ImportFile *source, Move move, const char *reason,
                     const char *written, size_t length);

/* Plays the Japanese move at `at`. */
void entry_take_move(Import *entry, const ImportFile *source, const char **at);

/* Plays Japanese moves up to the end of the text, where まで13手詰 may give the length. */
void entry_read_moves(Import *entry, const ImportFile *source, const char *text);

/* Notes a heading or a remark that speaks of a brinkmate. */
void entry_note_goal(Import *entry, const char *text);

/* Leaves `position` at the start, with SENTE attacking. False if the entry has a fault. */
bool entry_close(Import *entry);

/* For a closed entry. Finds or finishes its solution, or tells that it is a brinkmate, or fails. */
void entry_make_playable(Import *entry, uint64_t effort);

void entry_free(Import *entry);

#endif
