/* A view that draws no board, for testing the shell with any game. It notes what it was asked. */
#ifndef SCRIPTED_PLAIN_VIEW_H
#define SCRIPTED_PLAIN_VIEW_H

#include "shell/game.h"

typedef struct {
    bool is_title;
    bool has_cursor;
    GameMove cursor;    /* a move: right and left add and subtract 1, and Space adds 100 */
    uint16_t shown_ply; /* record_ply when the board was last drawn */
    unsigned celebrations;
} PlainView;

extern PlainView view;

#endif
