/* A caption broken into lines that are no wider than the board. */
#ifndef DIAGRAM_CAPTION_H
#define DIAGRAM_CAPTION_H

#include "diagram/diagram.h"

#define CAPTION_COLUMNS   45
#define CAPTION_MAX_LINES (18 + 3 * PAWN_COUNT)

/* The first line about a player, which the picture of the pawn leads, has the player's number. */
typedef enum {
    LINE_FIRST_PLAYER,
    LINE_PLAYER_CONTINUED = PAWN_COUNT,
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
