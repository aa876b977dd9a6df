#include "quoridor/review_svg.h"

#include "quoridor/study/review.h"
#include "shell/core/move_list.h"

enum {
    LEFT = 50,
    TOP = 40,
    WIDTH = 600,
    HEIGHT = 200,
    BOTTOM = TOP + HEIGHT,
    MOST_NUMBERS = 12
};

static const char *const side_colours[] = {"#c62828", "#1e4fc2"};

static double x_of(uint16_t ply) {
    return LEFT + (record.length ? (double)WIDTH * ply / record.length : 0);
}

static int y_of(int chance) {
    return BOTTOM - chance * HEIGHT / 100;
}

static void draw_curve(FILE *out) {
    fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#c9d6f0\"/>\n", LEFT,
            TOP, WIDTH, HEIGHT);
    fprintf(out, "<polygon fill=\"#f3c9bd\" stroke=\"#444\" points=\"%d,%d", LEFT, BOTTOM);
    for (uint16_t ply = 0; ply <= record.length; ++ply) {
        fprintf(out, " %.1f,%d", x_of(ply), y_of(review_chance(RED, ply)));
    }
    fprintf(out, " %d,%d %d,%d\"/>\n", LEFT + WIDTH, y_of(review_chance(RED, record.length)),
            LEFT + WIDTH, BOTTOM);
}

static void draw_scales(FILE *out) {
    unsigned every = MOVE_LIST_NUMBER(record.length) / MOST_NUMBERS + 1U;

    fprintf(out, "<path d=\"M%d %dh%d\" stroke=\"#444\" stroke-dasharray=\"3\"/>\n", LEFT, y_of(50),
            WIDTH);
    for (int chance = 0; chance <= 100; chance += 50) {
        fprintf(out, "<text x=\"%d\" y=\"%d\">%d%%</text>\n", LEFT / 2, y_of(chance) + 4, chance);
    }
    for (uint16_t ply = 0; ply < record.length; ++ply) {
        uint16_t number = MOVE_LIST_NUMBER(ply + 1U);

        if (move_list_side(ply) == RED && number % every == 0) {
            fprintf(out, "<text x=\"%.1f\" y=\"%d\">%u</text>\n", x_of((uint16_t)(ply + 1)),
                    BOTTOM + 20, number);
        }
    }
}

static void draw_mistake(FILE *out, uint16_t ply) {
    uint8_t side = move_list_side(ply);
    uint16_t after = (uint16_t)(ply + 1);

    fprintf(out, "<circle cx=\"%.1f\" cy=\"%d\" r=\"%d\" fill=\"%s\"><title>%u. %s %s%s",
            x_of(after), y_of(review_chance(RED, after)), review_cost(ply) < BLUNDER_COST ? 3 : 6,
            side_colours[side], MOVE_LIST_NUMBER(after), game_side_names[side],
            game_format_move(record.moves[ply]), review_mark(ply));
    fprintf(out, " Better: %s</title></circle>\n", game_format_move(review_betters[ply]));
}

void draw_review_svg(FILE *out) {
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
            "font-family=\"sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<text x=\"%d\" y=\"24\">Red's chance of winning. A small dot is a mistake, a large "
            "one a blunder.</text>\n",
            LEFT + WIDTH + LEFT / 2, BOTTOM + TOP, LEFT + WIDTH / 2);
    draw_curve(out);
    draw_scales(out);
    for (uint16_t ply = 0; ply < record.length; ++ply) {
        if (*review_mark(ply)) {
            draw_mistake(out, ply);
        }
    }
    fputs("</svg>\n", out);
}
