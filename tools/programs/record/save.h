/* What makes a record a save: a first tag Format with a number, and then a closing check is due. */
#ifndef RECORD_SAVE_H
#define RECORD_SAVE_H

#include "record/lexer.h"
#include "record/tag.h"

/* True if `comment` starts the line "# check 12345". */
bool is_check_comment(const char *comment);

/* True if the save, whose Format tag is given, is whole and in a known format. */
bool save_verify(Source source, const Tag *format, Problem *problem);

/* The check of everything from `text` up to `end`. */
uint16_t save_check_of(const char *text, const char *end);

#endif
