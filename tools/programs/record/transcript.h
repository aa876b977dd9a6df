/* A record of any game, taken apart into title, tags, moves, comments and result. The moves are
 * still words: judging them is the game's job. */
#ifndef RECORD_TRANSCRIPT_H
#define RECORD_TRANSCRIPT_H

#include "record/clues.h"
#include "record/lexer.h"
#include "record/tag.h"
#include "shell/core/record.h"

#define TRANSCRIPT_MAX_TAGS 64

/* The reason for a move beyond RECORD_MAX_PLIES. */
#define AS_TEXT(number)  #number
#define IN_DIGITS(macro) AS_TEXT(macro)
#define TOO_LONG         "the game is too long: the limit is " IN_DIGITS(RECORD_MAX_PLIES) " moves"

/* All text is UTF-8. A comment or title is on the heap, or NULL where there is none. */
typedef struct {
    Word word;
    char *comment;
    unsigned line;
    bool follows_number;
    Clues clues;
} WrittenMove;

typedef struct {
    char *title;
    bool is_title_doubtful; /* above other lines, it might not pass for a title */
    char *comment;          /* before the first move */
    bool is_save;           /* so tags[0] is its Format */
    Tag tags[TRANSCRIPT_MAX_TAGS];
    unsigned tag_count;
    WrittenMove moves[RECORD_MAX_PLIES];
    unsigned move_count;
    uint8_t result; /* an OUTCOME_ of shell/game.h */
} Transcript;

/* Also verifies a save's format, game and closing check. On failure nothing is left to free. */
bool transcript_scan(Transcript *transcript, const Text *text, Problem *problem);

/* The first tag of that name in any case, or NULL. */
const Tag *transcript_tag(const Transcript *transcript, const char *name);

/* Its value, or "". */
const char *transcript_value(const Transcript *transcript, const char *name);

/* The same, with `fallback` for a tag that is missing. */
const char *transcript_value_or(const Transcript *transcript, const char *name,
                                const char *fallback);

void transcript_free(Transcript *transcript);

#endif
