/* A caption broken into lines that are no wider than the board. */
#ifndef DIAGRAM_CAPTION_H
#define DIAGRAM_CAPTION_H

#include "diagram/diagram.h"

#define CAPTION_COLUMNS   45
#define CAPTION_MAX_LINES 24

typedef enum {
    LINE_RED = RED, /* the first line about a player, which the picture of the pawn leads */
    LINE_BLUE = BLUE,
    LINE_PLAYER_CONTINUED,
    LINE_TITLE,
    LINE_PLAIN,
    LINE_COMMENT
} LineKind;

typedef struct {
    LineKind kind;
    char text[CAPTION_COLUMNS * 4 + sizeof "..."];
} CaptionLine;

typedef struct {
    CaptionLine lines[CAPTION_MAX_LINES];
    Measure *measure;
    int count;
    int title_count; /* these come first, and go above the board */
} CaptionLines;

/* Text beyond a few lines for each part is cut, and ends in "...". */
void caption_break(CaptionLines *lines, const Caption *caption, Measure *measure);

#endif
