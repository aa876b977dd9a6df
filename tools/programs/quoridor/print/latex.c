#include "quoridor/print/board.h"

enum {
    PITCH = 10,
    BOARD = BOARD_SIZE * PITCH,
    MARGIN = 7,
    LINE_HEIGHT = 6
};

/* With no colour to be had, red is a disc and blue a ring. The others are rings with initials. */
static void draw_pawn(FILE *out, uint8_t player, int x, int y, int diameter) {
    fprintf(out, "\\put(%d,%d){\\circle%s{%d}}\n", x, y, player == RED ? "*" : "", diameter);
    if (player != RED && player != BLUE) {
        fprintf(out, "\\put(%d,%d){\\makebox(0,0){%s%c}}\n", x, y,
                diameter < PITCH / 2 ? "\\tiny " : "", PLAYER_LETTERS[player]);
    }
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
    for (uint8_t player = RED; player < PAWN_COUNT; ++player) {
        draw_pawn(out, player, move_file[position.pawn[player]] * PITCH + PITCH / 2,
                  move_rank[position.pawn[player]] * PITCH + PITCH / 2, 6);
    }
}

static void draw_line(FILE *out, const CaptionLine *line, int y) {
    if (line->kind < LINE_PLAYER_CONTINUED) {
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

    caption_break(&lines, caption, latex_width);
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
