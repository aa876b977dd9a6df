/* Moves the scalars that the code names most often to the zero page, which saves a byte a time. */
#ifndef FOLD_ZERO_PAGE_H
#define FOLD_ZERO_PAGE_H

#include <stddef.h>

/* Adds at most that many bytes to the segment, whose name is in quotes. Code that is not in the
 * listing still finds the variables by their two-byte addresses. */
void fill_zero_page(const char *segment, size_t room);

#endif
