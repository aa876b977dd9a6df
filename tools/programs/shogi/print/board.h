/* Pictures of `position`. */
#ifndef SHOGI_PRINT_BOARD_H
#define SHOGI_PRINT_BOARD_H

#include "print/diagram.h"
#include "shogi/rules/board.h"

/* What stands below the board, in order. */
#define CAPTION_PARTS 4
#define PARTS_OF(caption)                                                                          \
    { (caption)->names[0], (caption)->names[1], (caption)->status, (caption)->comment }

/* One piece as a LaTeX picture, a square in size. */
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
