#include "shogi/notation/names.h"
#include "shogi/print/board.h"
#include "shogi/print/strokes.h"

#define BOARD (BOARD_SIZE * PITCH)

static void begin(FILE *out, int left, int top, int width, int height) {
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"%d %d %d %d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n"
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
            width * 3 / 2, height * 3 / 2, left, top, width, height, left, top, width, height);
}

static void draw_grid(FILE *out) {
    fprintf(out,
            "<rect width=\"%d\" height=\"%d\" fill=\"#e8c887\" stroke=\"#222\" "
            "stroke-width=\"1.5\"/>\n<path stroke=\"#5a4520\" stroke-width=\"0.6\" d=\"",
            BOARD, BOARD);
    for (int at = PITCH; at < BOARD; at += PITCH) {
        fprintf(out, "M%d 0V%dM0 %dH%d", at, BOARD, at, BOARD);
    }
    fputs("\"/>\n", out);
}

static void draw_piece(FILE *out, uint8_t piece, int x, int y) {
    fprintf(out,
            "<g transform=\"translate(%d %d)%s translate(-10 -8)\" stroke-linecap=\"round\" "
            "stroke-linejoin=\"round\"><title>%s %s</title>\n"
            "<path fill=\"#fdf3d7\" stroke=\"#5a4520\" stroke-width=\"0.8\" d=\"%s\"/>\n"
            "<path fill=\"none\" stroke=\"%s\" stroke-width=\"1.4\" d=\"%s\"/></g>\n",
            x, y, piece & GOTE ? " rotate(180)" : "", piece & GOTE ? "gote" : "sente",
            kind_names[KIND_OF(piece)], piece_outline, KIND_OF(piece) > KING ? "#c01818" : "#111",
            kanji_strokes[KIND_OF(piece)]);
}

static void write_text(FILE *out, const char *text, Style style, int x, int y) {
    static const char *const styles[] = {" text-anchor=\"middle\"", " font-weight=\"bold\"", ""};

    write_svg_text(out, text, x, y, styles[style]);
}

void draw_svg(FILE *out, const Caption *caption) {
    static const Pen pen = {proportional_width, begin, draw_grid, draw_piece, write_text};

    lay_out(out, &pen, caption);
    fputs("</svg>\n", out);
}
