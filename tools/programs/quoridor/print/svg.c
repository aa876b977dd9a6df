#include "quoridor/print/board.h"

enum {
    SQUARE = 40,
    GROOVE = 10,
    PITCH = SQUARE + GROOVE,
    BOARD = BOARD_SIZE * PITCH + GROOVE,
    MARGIN = 30,
    LINE_HEIGHT = 22,
    PAWN_RADIUS = 15,
    LEGEND_RADIUS = 7
};

#if PAWN_COUNT == 2
static const char *const pawn_colours[] = {"#c62828", "#1e4fc2"};
static const char *const goal_colours[] = {"#f3c9bd", "#c9d6f0"};
#else
static const char *const pawn_colours[] = {"#c62828", "#2e8b3d", "#1e4fc2", "#8e3bb0"};
static const char *const goal_colours[] = {"#f3c9bd", "#c6e4c0", "#c9d6f0", "#e3cbee"};
#endif

static void draw_box(FILE *out, int x, int y, int width, int height, const char *fill) {
    fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"%s\"/>\n", x,
            y, width, height, fill);
}

/* In the order of play: a circle, a diamond, a triangle and a square. They differ in grey too. */
static void draw_pawn(FILE *out, uint8_t player, int x, int y, int radius) {
    int reach = radius * 6 / 5;

    if (player == RED) {
        fprintf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", x, y, radius);
    } else if (player == RED + 1) {
        fprintf(out, "<polygon points=\"%d,%d %d,%d %d,%d %d,%d\"", x, y - reach, x + reach, y, x,
                y + reach, x - reach, y);
    } else if (player == RED + 2) {
        fprintf(out, "<polygon points=\"%d,%d %d,%d %d,%d\"", x, y - radius, x + reach, y + radius,
                x - reach, y + radius);
    } else {
        fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", x - radius + 1,
                y - radius + 1, 2 * radius - 2, 2 * radius - 2);
    }
    fprintf(out, " fill=\"%s\" stroke=\"#222\"/>\n", pawn_colours[player]);
}

static int left_of(Move move) {
    return GROOVE + move_file[move] * PITCH;
}

static int top_of(Move move) {
    return GROOVE + (BOARD_SIZE - 1 - move_rank[move]) * PITCH;
}

/* A corner may be in two goals, and then has half of each colour. */
static void draw_square(FILE *out, Move square) {
    const char *fills[2] = {"#f7efdc", NULL};
    int goals = 0;

    for (uint8_t player = RED; player < PAWN_COUNT; ++player) {
        if (IS_IN_GOAL(GOAL_OF(player), square)) {
            fills[goals++ & 1] = goal_colours[player];
        }
    }
    draw_box(out, left_of(square), top_of(square), SQUARE, SQUARE, fills[0]);
    if (fills[1]) {
        draw_box(out, left_of(square), top_of(square), SQUARE / 2, SQUARE, fills[1]);
    }
}

static void draw_board(FILE *out) {
    draw_box(out, 0, 0, BOARD, BOARD, "#d2b98c");
    for (Move square = 0; square < SQUARE_COUNT; ++square) {
        draw_square(out, square);
    }
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (has_wall(wall) && IS_HORIZONTAL(wall)) {
            draw_box(out, left_of(wall), top_of(wall) - GROOVE, PITCH + SQUARE, GROOVE, "#3b2410");
        } else if (has_wall(wall)) {
            draw_box(out, left_of(wall) + SQUARE, top_of(wall) - PITCH, GROOVE, PITCH + SQUARE,
                     "#3b2410");
        }
    }
    for (uint8_t player = RED; player < PAWN_COUNT; ++player) {
        draw_pawn(out, player, left_of(position.pawn[player]) + SQUARE / 2,
                  top_of(position.pawn[player]) + SQUARE / 2, PAWN_RADIUS);
    }
    for (int i = 0; i < BOARD_SIZE; ++i) {
        int middle = GROOVE + i * PITCH + SQUARE / 2;

        fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%c</text>\n", middle,
                BOARD + 18, 'a' + i);
        fprintf(out, "<text x=\"-14\" y=\"%d\" text-anchor=\"middle\">%c</text>\n", middle + 5,
                '9' - i);
    }
}

static void draw_line(FILE *out, const CaptionLine *line, int y) {
    int indent = line->kind <= LINE_PLAYER_CONTINUED ? 3 * LEGEND_RADIUS + 2 : 0;

    if (line->kind < LINE_PLAYER_CONTINUED) {
        draw_pawn(out, (uint8_t)line->kind, LEGEND_RADIUS + 1, y - 5, LEGEND_RADIUS);
    }
    write_svg_text(out, line->text, indent, y,
                   line->kind == LINE_TITLE     ? " font-weight=\"bold\""
                   : line->kind == LINE_COMMENT ? " font-style=\"italic\""
                                                : "");
}

void draw_svg(FILE *out, const Caption *caption) {
    CaptionLines lines;
    int width = BOARD + 2 * MARGIN;
    int height;

    caption_break(&lines, caption, proportional_width);
    height = width + lines.count * LINE_HEIGHT;
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"15\" fill=\"#222\">\n",
            width, height, width, height);
    draw_box(out, 0, 0, width, height, "#fff");
    fprintf(out, "<g transform=\"translate(%d %d)\">\n", MARGIN,
            MARGIN * 2 / 3 + lines.title_count * LINE_HEIGHT);
    draw_board(out);
    for (int i = 0; i < lines.count; ++i) {
        int row = i - lines.title_count;

        draw_line(out, &lines.lines[i],
                  row < 0 ? row * LINE_HEIGHT + 10 : BOARD + (row + 2) * LINE_HEIGHT);
    }
    fputs("</g>\n</svg>\n", out);
}
