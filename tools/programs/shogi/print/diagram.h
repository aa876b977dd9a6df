/* Pictures of `position`. */
#ifndef SHOGI_PRINT_DIAGRAM_H
#define SHOGI_PRINT_DIAGRAM_H

#include <stdio.h>

#include "diagram/lettering.h"
#include "shogi/rules/board.h"

/* The words round the board: UTF-8, and NULL where there are none. */
#define CAPTION_PARTS 4
typedef struct {
    const char *title;
    const char *below[CAPTION_PARTS];
    bool hides_gote_hand; /* as a problem's diagram does: it is the rest of the set */
} Caption;

void draw_text(FILE *out, const Caption *caption);
void draw_svg(FILE *out, const Caption *caption);

/* A picture environment that needs no package. */
void draw_latex(FILE *out, const Caption *caption, const char *unit);

/* One piece as such a picture, a square in size. */
void draw_latex_piece(FILE *out, uint8_t piece, const char *unit);

/* As write_latex_text, but a Japanese character becomes \japanese{字}{5B57}. */
void write_latex_words(FILE *out, const char *text);

/* The two kinds of picture share one layout, which draws through a pen. y runs down, and a square
 * is PITCH units. */
#define PITCH 34

typedef enum {
    STYLE_LABEL, /* centred */
    STYLE_TITLE,
    STYLE_PLAIN
} Style;

typedef struct {
    Measure *measure;
    void (*begin)(FILE *out, int left, int top, int width, int height);
    void (*grid)(FILE *out);
    void (*piece)(FILE *out, uint8_t piece, int x, int y); /* its middle */
    void (*text)(FILE *out, const char *text, Style style, int x, int y);
} Pen;

void lay_out(FILE *out, const Pen *pen, const Caption *caption);

#endif
