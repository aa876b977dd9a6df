/* Where things go in a picture. The board's top left corner is the origin. */
#include <stdlib.h>

#include "cli/report.h"
#include "shogi/print/board.h"
#include "shogi/rules/set_up.h"

enum {
    BOARD = BOARD_SIZE * PITCH,
    LABEL_ROOM = 18,
    HAND_ROOM = 54,
    LINE_HEIGHT = 20,
    LINE_WIDTH = 42 * LETTER_WIDTH,
    MARGIN = 6
};

/* Wraps text from the baseline `y` down, and returns the next one. With no file it only measures.
 */
static int write_lines(FILE *out, const Pen *pen, const char *text, Style style, int y) {
    for (; text && *text; y += LINE_HEIGHT) {
        const char *end =
            fitting_end(text, pen->measure, style == STYLE_TITLE ? LINE_WIDTH * 7 / 8 : LINE_WIDTH);

        if (out) {
            char *line = copy_text(text, (size_t)(end - text));

            pen->text(out, line, style, 0, y);
            free(line);
        }
        text = end + (*end == ' ');
    }
    return y;
}

static int write_below(FILE *out, const Pen *pen, const Caption *caption) {
    const char *below[] = PARTS_OF(caption);
    int y = BOARD + LINE_HEIGHT + 2;

    for (unsigned part = 0; part < CAPTION_PARTS; ++part) {
        y = write_lines(out, pen, below[part], STYLE_PLAIN, y);
    }
    return y - LINE_HEIGHT;
}

/* Each side's hand is on its own right, from its own edge of the board. */
static void draw_hand(FILE *out, const Pen *pen, uint8_t side) {
    int x = side == SENTE ? BOARD + LABEL_ROOM + PITCH / 2 : -PITCH / 2 - MARGIN;
    int y = side == SENTE ? BOARD - PITCH / 2 : PITCH / 2;
    int outward = side == SENTE ? 1 : -1;

    for (unsigned place = GOLD; place--;) {
        uint8_t piece = side | hand_order[place];
        char count[4];

        if (position.in_hand[piece]) {
            pen->piece(out, piece, x, y);
            if (position.in_hand[piece] > 1) {
                snprintf(count, sizeof count, "%u", position.in_hand[piece]);
                pen->text(out, count, STYLE_LABEL, x + outward * (PITCH / 2 + MARGIN + 2), y + 5);
            }
            y -= outward * PITCH;
        }
    }
}

void lay_out(FILE *out, const Pen *pen, const Caption *caption) {
    int left = -MARGIN - (caption->is_puzzle ? 0 : HAND_ROOM);
    int top = -MARGIN - LABEL_ROOM - write_lines(NULL, pen, caption->title, STYLE_TITLE, 0);

    pen->begin(out, left, top, BOARD + LABEL_ROOM + HAND_ROOM - left,
               write_below(NULL, pen, caption) + 2 * MARGIN - top);
    write_lines(out, pen, caption->title, STYLE_TITLE, top + LINE_HEIGHT);
    pen->grid(out);
    for (int i = 0; i < BOARD_SIZE; ++i) {
        pen->text(out, (char[]){(char)('9' - i), '\0'}, STYLE_LABEL, i * PITCH + PITCH / 2, -5);
        pen->text(out, (char[]){(char)('a' + i), '\0'}, STYLE_LABEL, BOARD + LABEL_ROOM / 2,
                  i * PITCH + PITCH / 2 + 5);
    }
    for (unsigned square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        if (KIND_OF(position.cells[square])) {
            pen->piece(out, position.cells[square], BOARD - FILE_OF(square) * PITCH + PITCH / 2,
                       RANK_OF(square) * PITCH - PITCH / 2);
        }
    }
    draw_hand(out, pen, SENTE);
    if (!caption->is_puzzle) { /* where it is the rest of the set */
        draw_hand(out, pen, GOTE);
    }
    write_below(out, pen, caption);
}
