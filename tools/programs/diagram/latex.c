#include <string.h>

#include "diagram/caption.h"
#include "record/encoding.h"

enum {
    PITCH = 10,
    BOARD = BOARD_SIZE * PITCH,
    MARGIN = 7,
    LINE_HEIGHT = 6
};

/* The accented letters and the punctuation that LaTeX can print with no package. */
static bool is_in_standard_fonts(uint32_t code) {
    static const uint32_t ranges[][2] = {
        {0x00A1, 0x00A1}, {0x00BF, 0x00CF}, {0x00D1, 0x00D6}, {0x00D8, 0x00DD}, {0x00DF, 0x00EF},
        {0x00F1, 0x00F6}, {0x00F8, 0x00FD}, {0x00FF, 0x0103}, {0x0106, 0x010F}, {0x0112, 0x0117},
        {0x011A, 0x0125}, {0x0128, 0x012D}, {0x0130, 0x0137}, {0x0139, 0x013E}, {0x0141, 0x0148},
        {0x014C, 0x0165}, {0x0168, 0x0171}, {0x0174, 0x017E}, {0x2013, 0x2014}, {0x2018, 0x2019},
        {0x201C, 0x201D}, {0x2026, 0x2026}};

    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; ++i) {
        if (code >= ranges[i][0] && code <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

static bool is_spelled_as_code(uint32_t code) {
    return code > '~' && !is_in_standard_fonts(code);
}

static int printed_width(uint32_t code) {
    return is_spelled_as_code(code) ? 6 * LETTER_WIDTH : proportional_width(code);
}

void write_latex_text(FILE *out, const char *text) {
    while (*text) {
        const char *start = text;
        uint32_t code = take_utf8(&text);

        if (is_spelled_as_code(code)) {
            fprintf(out, "{\\tiny U+%04X}", code);
        } else if (strchr("#%&", *start)) {
            fprintf(out, "\\%c", *start);
        } else if (strchr("$\\{}^_~<>|\"`", *start)) {
            /* Only the typewriter font has all of ASCII. */
            fprintf(out, "{\\ttfamily\\upshape\\char%u}", code);
        } else {
            /* Braces keep -- and '' from joining, and [ and * from becoming arguments. */
            fprintf(out,
                    strchr("[]*", *start) || (strchr("-'", *start) && *text == *start) ? "{%.*s}"
                                                                                       : "%.*s",
                    (int)(text - start), start);
        }
    }
}

/* With no colour to be had, red is a disc and blue a ring. */
static void draw_pawn(FILE *out, uint8_t player, int x, int y, int diameter) {
    fprintf(out, "\\put(%d,%d){\\circle%s{%d}}\n", x, y, player == RED ? "*" : "", diameter);
}

static void draw_wall(FILE *out, Move wall) {
    fprintf(out, "\\put(%d,%d){\\makebox(0,0){\\rule{%s\\unitlength}{%s\\unitlength}}}\n",
            (move_file[wall] + 1) * PITCH, (move_rank[wall] + 1) * PITCH,
            IS_HORIZONTAL(wall) ? "18.6" : "1.8", IS_HORIZONTAL(wall) ? "1.8" : "18.6");
}

static void draw_board(FILE *out) {
    fprintf(out, "\\linethickness{0.2pt}\n");
    fprintf(out, "\\multiput(0,0)(%d,0){%d}{\\line(0,1){%d}}\n", PITCH, BOARD_SIZE + 1, BOARD);
    fprintf(out, "\\multiput(0,0)(0,%d){%d}{\\line(1,0){%d}}\n", PITCH, BOARD_SIZE + 1, BOARD);
    fprintf(out, "\\thicklines\n\\put(0,0){\\framebox(%d,%d){}}\n", BOARD, BOARD);
    for (int i = 0; i < BOARD_SIZE; ++i) {
        int middle = i * PITCH + PITCH / 2;

        fprintf(out, "\\put(%d,-5){\\makebox[0pt]{%c}}\\put(-4,%d){\\makebox(0,0){%c}}\n", middle,
                'a' + i, middle, '1' + i);
    }
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (has_wall(wall)) {
            draw_wall(out, wall);
        }
    }
    for (uint8_t player = RED; player <= BLUE; ++player) {
        draw_pawn(out, player, move_file[position.pawn[player]] * PITCH + PITCH / 2,
                  move_rank[position.pawn[player]] * PITCH + PITCH / 2, 6);
    }
}

static void draw_line(FILE *out, const CaptionLine *line, int y) {
    if (line->kind <= LINE_BLUE) {
        draw_pawn(out, (uint8_t)line->kind, 2, y + 1, 3);
    }
    fprintf(out, "\\put(%d,%d){%s", line->kind <= LINE_PLAYER_CONTINUED ? 6 : 0, y,
            line->kind == LINE_TITLE     ? "\\bfseries{}"
            : line->kind == LINE_COMMENT ? "\\slshape{}"
                                         : "");
    write_latex_text(out, line->text);
    fputs("}\n", out);
}

void draw_latex(FILE *out, const Caption *caption, const char *unit) {
    CaptionLines lines;
    int below;

    caption_break(&lines, caption, printed_width);
    below = MARGIN + (lines.count - lines.title_count) * LINE_HEIGHT + 1;
    fprintf(out, "{\\setlength{\\unitlength}{%s}%%\n\\begin{picture}(%d,%d)(%d,%d)\n", unit,
            BOARD + MARGIN, below + BOARD + lines.title_count * LINE_HEIGHT + 2, -MARGIN, -below);
    fputs("\\footnotesize\n", out);
    draw_board(out);
    for (int i = 0; i < lines.count; ++i) {
        int row = i - lines.title_count;

        draw_line(out, &lines.lines[i],
                  row < 0 ? BOARD - (row + 1) * LINE_HEIGHT + 3 : -(row + 2) * LINE_HEIGHT);
    }
    fputs("\\end{picture}}\n", out);
}
