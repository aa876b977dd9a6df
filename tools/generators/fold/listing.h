/* The assembly that cc65 wrote for all of a program's files, as one list of lines. */
#ifndef FOLD_LISTING_H
#define FOLD_LISTING_H

#include <stdbool.h>
#include <stddef.h>

#define ANY_FILE   ((size_t)-1)
#define MOST_LINES 200000

/* Equal instructions that mean the same are one object, so pointers can be compared. */
typedef struct {
    const char *text; /* "lda _side" */
    size_t order;     /* of first appearance */
    size_t file;      /* the one that has its symbol, or ANY_FILE */
    size_t bytes;
    bool is_call;
    bool is_exit;    /* jmp or rts */
    bool is_movable; /* to a subroutine: it neither branches nor uses the 6502's stack */
} Instruction;

typedef struct {
    const char *text;               /* an instruction's label, or all of any other line */
    const Instruction *instruction; /* NULL for any other line */
    const char *segment;            /* one object for each name */
    size_t file;
    bool is_hot; /* it must not be slowed */
} Line;

extern Line *lines;
extern size_t line_count;

/* These end the program if they fail. */
void listing_read(const char *path, size_t file, bool is_hot);
void listing_write(const char *path, size_t file);

/* Adds a line after all the others. */
void listing_append(Line line);
void listing_insert(size_t at, Line line);

/* Drops the lines that are now empty. A label on one moves to the instruction after it. */
void listing_close_gaps(void);

/* The line of the label or the .proc whose name begins the text, or NULL. It holds only until the
 * listing is first rearranged. */
const Line *line_defining(const char *symbol, size_t file);

const Instruction *instruction_of(const char *text, size_t file);

/* Several, taken as one. They may name one symbol between them. */
const Instruction *movable_instruction(const char *text, size_t bytes, size_t file);

/* The core is always in memory, so any segment may call it. A mode's code is its own. */
bool is_core_segment(const char *segment);
bool may_call(const char *caller, const char *segment);

/* True if bytes saved in the first make up for a routine in the second. Room is always kept for the
 * play mode, so its bytes are worth as much as the core's. */
bool pays_for(const char *caller, const char *segment);

/* Text that lasts, and is one object for each content. */
const char *kept_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
