/* Splits a text file, ASCII or PETSCII, into the words, tags and comments of a record. */
#ifndef SHELL_CORE_SCANNER_H
#define SHELL_CORE_SCANNER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SCAN_END,
    SCAN_WORD,    /* in scan_text */
    SCAN_TAG,     /* [scan_name "scan_text"] */
    SCAN_COMMENT, /* scan_text is what follows the #, or the last line in braces; #3 is the word 3
                   */
    SCAN_ASIDE,   /* square brackets that hold no tag */
    SCAN_BROKEN   /* a tag or a { comment that is never closed */
};

/* Stands in a word for a character beyond ASCII, which might be a dash or a half. */
#define SCAN_FOREIGN 127

#define SCAN_NAME_SIZE 10
#define SCAN_TEXT_SIZE 201

extern char scan_name[SCAN_NAME_SIZE];

/* Runs of spaces are one space, and there is none at the start. What does not fit is dropped. */
extern char scan_text[SCAN_TEXT_SIZE];

/* save_check of all that came before the latest token. */
extern uint16_t scan_check;

/* Set on passing the end of a line, and cleared only by the caller. */
extern bool scan_line_has_ended;

/* The same for a comma, a semicolon, a bar or a tab, which might end a table's cell: a bit each. */
extern uint8_t scan_cell_ends;

/* The character after the latest token. */
extern uint8_t scan_ahead;

/* Close the file with file_close, which also tells of any failure to open or read it. */
void scan_open(const char *name);

/* Gives the scanner its bytes; scan_open sets it to file_read. After a tag, it has been called for
 * the closing bracket and one byte more. */
extern int16_t (*scan_source)(void);

/* The latest byte from there, as it is in the file. scan_open reads the first. */
extern uint8_t scan_after_next;

uint8_t scan_next(void);

/* True if the latest token is "# check" with the right number. */
bool scan_is_check(void);

/* These compare scan_name and scan_text with a text, in either case. */
bool scan_name_is(const char *name);
bool scan_text_is(const char *text);

#endif
