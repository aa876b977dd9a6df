/* The board in letters, as SFEN has them: capitals are SENTE's, and + is promoted. */
#include <ctype.h>

#include "shogi/notation/usi.h"
#include "shogi/print/board.h"
#include "shogi/rules/set_up.h"

static int letter_of(uint8_t piece) {
    int letter = (unsigned char)kind_letters[KIND_OF(piece) == KING ? KING : UNPROMOTED(piece)];

    return piece & GOTE ? tolower(letter) : letter;
}

static void write_hand(FILE *out, const char *name, uint8_t side) {
    bool is_empty = true;

    fprintf(out, "%s holds:", name);
    for (unsigned place = 0; place < GOLD; ++place) {
        uint8_t piece = side | hand_order[place];

        if (position.in_hand[piece] > 1) {
            fprintf(out, " %u%c", position.in_hand[piece], letter_of(piece));
        } else if (position.in_hand[piece]) {
            fprintf(out, " %c", letter_of(piece));
        }
        is_empty &= !position.in_hand[piece];
    }
    fputs(is_empty ? " nothing\n" : "\n", out);
}

void draw_text(FILE *out, const Caption *caption) {
    static const char edge[] = "+----------------------------+\n";
    const char *below[] = PARTS_OF(caption);

    if (caption->title) {
        fprintf(out, "%s\n", caption->title);
    }
    write_hand(out, "Gote", GOTE);
    fprintf(out, "   9  8  7  6  5  4  3  2  1\n%s", edge);
    for (int rank = 1; rank <= BOARD_SIZE; ++rank) {
        fputc('|', out);
        for (int file = BOARD_SIZE; file; --file) {
            uint8_t piece = position.cells[SQUARE(file, rank)];

            fprintf(out, " %c%c", KIND_OF(piece) > KING ? '+' : ' ',
                    piece ? letter_of(piece) : '.');
        }
        fprintf(out, " | %c\n", 'a' + rank - 1);
    }
    fputs(edge, out);
    write_hand(out, "Sente", SENTE);
    for (unsigned part = 0; part < CAPTION_PARTS; ++part) {
        if (below[part]) {
            fprintf(out, "%s\n", below[part]);
        }
    }
}
