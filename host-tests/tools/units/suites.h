/* The unit tests of the PC side, and what they share. Each suite returns how many tests failed. */
#ifndef PC_SUITES_H
#define PC_SUITES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "quoridor/record_writer.h"
#include "quoridor/rules/rules.h"
#include "record/reading.h"
#include "record/text_file.h"

/* Last, since it makes a macro of the name `fail`. */
#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

int test_notation(void);
int test_reading(void);
int test_doubts(void);
int test_surroundings(void);
int test_writing(void);
int test_qtp(void);
int test_diagrams(void);
int test_match(void);

/* The words of the last record that was read. Its moves are in `record`. */
extern Transcript written;

/* Reads a record. Returns its moves in modern notation, or "line N: " and why it was refused. */
const char *read_bytes(const void *bytes, size_t size, int from);
const char *read_text(const char *text);

/* Collects what is written to the stream until the next capture begins. */
FILE *capture_begin(void);
const char *capture_end(void);

void assert_contains(const char *text, const char *part);

#endif
