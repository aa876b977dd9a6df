/* A picture's y runs up, so the pen negates it. */
#include <iconv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "record/utf8.h"
#include "shogi/notation/names.h"
#include "shogi/print/board.h"
#include "shogi/print/strokes.h"

#define BOARD (BOARD_SIZE * PITCH)

#define FIRST_JAPANESE 0x3000

/* With no package a curve is a row of dots. */
#define DOTS_A_UNIT 2.5

typedef struct {
    double x, y;
} Point;

/* TeX's Japanese fonts hold JIS X 0208, whose characters take two bytes from 0xA1 up in EUC-JP. */
static bool is_in_japanese_fonts(char *character) {
    iconv_t converter = iconv_open("EUC-JP", "UTF-8");
    char bytes[2], *end = bytes;
    size_t size = strlen(character), room = sizeof bytes;
    bool is_there = iconv(converter, &character, &size, &end, &room) == 0 && !room &&
                    (unsigned char)bytes[0] >= 0xA1;

    iconv_close(converter);
    return is_there;
}

void write_latex_words(FILE *out, const char *text) {
    for (const char *run = text;;) {
        const char *start = text;
        uint32_t code = *text ? take_utf8(&text) : 0;
        char *character = copy_text(start, (size_t)(text - start));

        if (!code || (code >= FIRST_JAPANESE && is_in_japanese_fonts(character))) {
            char *before = copy_text(run, (size_t)(start - run));

            write_latex_text(out, before);
            free(before);
            fprintf(out, code ? "\\japanese{%s}{%04X}" : "", character, code);
            run = text;
        }
        free(character);
        if (!code) {
            return;
        }
    }
}

static void begin(FILE *out, int left, int top, int width, int height) {
    fprintf(out,
            "\\providecommand{\\japanese}[2]{{\\tiny U+#2}}%%\n"
            "\\begin{picture}(%d,%d)(%d,%d)\\footnotesize\n",
            width, height, left, -top - height);
}

static void draw_grid(FILE *out) {
    fprintf(out,
            "\\linethickness{0.2pt}\\multiput(0,0)(%d,0){%d}{\\line(0,-1){%d}}\n"
            "\\multiput(0,0)(0,-%d){%d}{\\line(1,0){%d}}\n"
            "\\thicklines\\put(0,-%d){\\framebox(%d,%d){}}\n",
            PITCH, BOARD_SIZE, BOARD, PITCH, BOARD_SIZE, BOARD, BOARD, BOARD, BOARD);
}

static double take_length(const char **path) {
    char *end;
    double length = strtod(*path, &end);

    *path = end;
    return length;
}

/* `sign` is -1 for a piece that is upside down. */
static void draw_stroke(FILE *out, Point from, Point by, Point to, int sign) {
    Point points[] = {from, by, to};
    double length = hypot(by.x - from.x, by.y - from.y) + hypot(to.x - by.x, to.y - by.y);

    for (Point *point = points; point < points + 3; ++point) {
        *point = (Point){sign * (point->x - 10), sign * (8 - point->y)};
    }
    if ((from.x == to.x && from.x == by.x) || (from.y == to.y && from.y == by.y)) {
        fprintf(out, "\\put(%g,%g){\\line(%s){%g}}", fmin(points[0].x, points[2].x),
                fmin(points[0].y, points[2].y), from.x == to.x ? "0,1" : "1,0", length);
        return;
    }
    fprintf(out, "\\qbezier[%d]", (int)ceil(length * DOTS_A_UNIT));
    for (const Point *point = points; point < points + 3; ++point) {
        fprintf(out, "(%g,%g)", point->x, point->y);
    }
}

static void draw_path(FILE *out, const char *path, int sign) {
    for (Point pen = {0, 0}; *path;) {
        char command = *path++;
        Point by = pen, to = pen;

        if (command == 'Q') {
            by.x = take_length(&path);
            by.y = take_length(&path);
        }
        to.x = command == 'V' ? to.x : take_length(&path);
        to.y = command == 'H' ? to.y : take_length(&path);
        if (command != 'M') {
            draw_stroke(out, pen,
                        command == 'Q' ? by : (Point){(pen.x + to.x) / 2, (pen.y + to.y) / 2}, to,
                        sign);
            fputs("%\n", out);
        }
        pen = to;
    }
}

/* With no red to be had, a promoted piece has a heavy outline. */
static void draw_piece(FILE *out, uint8_t piece, int x, int y) {
    int sign = piece & GOTE ? -1 : 1;

    fprintf(out, "\\put(%d,%d){\\begin{picture}(0,0)%% %s %s\n\\linethickness{%s\\unitlength}%%\n",
            x, -y, piece & GOTE ? "gote" : "sente", kind_names[KIND_OF(piece)],
            KIND_OF(piece) > KING ? "1.7" : "0.6");
    draw_path(out, piece_outline, sign);
    fputs("\\linethickness{1.2\\unitlength}%\n", out);
    draw_path(out, kanji_strokes[KIND_OF(piece)], sign);
    fputs("\\end{picture}}\n", out);
}

static void write_text(FILE *out, const char *text, Style style, int x, int y) {
    static const char *const styles[] = {"\\makebox[0pt]{\\scriptsize{}", "{\\bfseries{}", "{"};

    fprintf(out, "\\put(%d,%d){%s", x, -y, styles[style]);
    write_latex_words(out, text);
    fputs("}}\n", out);
}

void draw_latex(FILE *out, const Caption *caption, const char *unit) {
    static const Pen pen = {latex_width, begin, draw_grid, draw_piece, write_text};

    fprintf(out, "{\\setlength{\\unitlength}{%s}%%\n", unit);
    lay_out(out, &pen, caption);
    fputs("\\end{picture}}\n", out);
}

void draw_latex_piece(FILE *out, uint8_t piece, const char *unit) {
    fprintf(out, "{\\setlength{\\unitlength}{%s}\\begin{picture}(%d,%d)(0,-%d)\n", unit, PITCH,
            PITCH * 3 / 4, PITCH * 3 / 4);
    draw_piece(out, piece, PITCH / 2, PITCH / 2);
    fputs("\\end{picture}}", out);
}
