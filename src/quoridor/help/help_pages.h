/* The pages of help: what differs from one game on this board to another. */
#ifndef QUORIDOR_HELP_HELP_PAGES_H
#define QUORIDOR_HELP_HELP_PAGES_H

#include "quoridor/rules/board.h"

enum {
    SHOW_NOTHING,
    SHOW_STEPS,
    SHOW_ROUTES
};

typedef struct {
    const char *example; /* a position string */
    uint8_t show;
    const char *cursor; /* a move, or "" */
    const char *text;   /* a heading, and up to 18 lines of 14 characters */
} HelpPage;

extern const HelpPage help_pages[];
extern const uint8_t help_page_count;

#endif
