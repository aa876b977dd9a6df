/* Pictures of Quoridor, for two players or four. In LaTeX a square and its groove are 10 units. */
#ifndef QUORIDOR_PRINT_BOARD_H
#define QUORIDOR_PRINT_BOARD_H

#include "print/diagram.h"
#include "quoridor/rules/rules.h"

#define PLAYER_LETTERS (PAWN_COUNT == 2 ? "RB" : "RGBP")

/* The board alone, with no empty line. `turned` puts red's home at the top, numbered 9. */
void draw_text_board(FILE *out, const char pawn_letters[PAWN_COUNT], bool turned);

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

/* Breaks it into lines that are no wider than the board. Text beyond a few lines for each part is
 * cut, and ends in "...". */
void caption_break(CaptionLines *lines, const Caption *caption, Measure *measure);

#endif
