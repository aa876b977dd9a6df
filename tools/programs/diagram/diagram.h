/* Pictures of `position`. */
#ifndef DIAGRAM_DIAGRAM_H
#define DIAGRAM_DIAGRAM_H

#include <stdio.h>

#include "diagram/lettering.h"
#include "quoridor/rules/rules.h"

#if PAWN_COUNT == 2
#define PLAYER_NAMES                                                                               \
    { "Red", "Blue" }
#define PLAYER_LETTERS "RB"
#else
#define PLAYER_NAMES                                                                               \
    { "Red", "Green", "Blue", "Purple" }
#define PLAYER_LETTERS "RGBP"
#endif

/* The words around the board: UTF-8, free of control characters, and NULL where there are none. */
typedef struct {
    const char *title;
    const char *names[PAWN_COUNT];
    const char *status;
    const char *comment;
} Caption;

void draw_text(FILE *out, const Caption *caption);
void draw_svg(FILE *out, const Caption *caption);

/* A picture environment that needs no package. A square and its groove are 10 units. */
void draw_latex(FILE *out, const Caption *caption, const char *unit);

/* The board alone, with no empty line. `turned` puts red's home at the top, numbered 9. */
void draw_text_board(FILE *out, const char pawn_letters[PAWN_COUNT], bool turned);

#endif
