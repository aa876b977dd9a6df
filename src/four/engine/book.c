#include "four/engine/book.h"

#include <string.h>

#include "quoridor/rules/moves.h"
#include "quoridor/rules/position.h"

enum {
    B = 1,
    D = 3,
    E,
    F,
    G,
    I = 8
};

#define AT(file, rank) SQUARE_AT(file, (rank)-1)
#define V(file, rank)  VERTICAL_AT(file, (rank)-1)
#define H(file, rank)  HORIZONTAL_AT(file, (rank)-1)

typedef struct {
    uint8_t pawn[PAWN_COUNT];
    uint8_t mover;
    Move standing; /* the one wall on the board, or NO_MOVE for none */
    Move wall;
} Entry;

/* From a search of every way to place up to three walls, over all the steps that walkers take. */
static const Entry entries[] = {
    {{AT(E, 2), AT(B, 5), AT(E, 9), AT(I, 5)}, BLUE, NO_MOVE, V(E, 5)},
    {{AT(E, 5), AT(D, 4), AT(E, 7), AT(G, 4)}, BLUE, V(E, 5), V(D, 3)},
    {{AT(E, 5), AT(D, 4), AT(E, 7), AT(F, 5)}, BLUE, V(E, 5), V(D, 3)},
    {{AT(E, 2), AT(B, 5), AT(E, 8), AT(I, 5)}, PURPLE, NO_MOVE, H(D, 5)},
    {{AT(F, 4), AT(E, 5), AT(F, 6), AT(G, 5)}, PURPLE, H(D, 5), H(F, 5)}};

bool book_is_waiting;

static const Entry *entry;

static bool is_on_line(void) {
    if (entry->mover != position.mover) {
        return false;
    }
    if (entry->standing == NO_MOVE) {
        return walls_on_board() == 0;
    }
    return walls_on_board() == 1 && has_wall(entry->standing);
}

Move book_wall(void) {
    uint8_t mover = position.mover;

    book_is_waiting = false;
    for (entry = entries; entry != entries + sizeof entries / sizeof *entries; ++entry) {
        if (!is_on_line()) {
            continue;
        }
        if (!memcmp(entry->pawn, position.pawn, PAWN_COUNT) &&
            judge_move(entry->wall) == MOVE_LEGAL) {
            return entry->wall;
        }
        if (STEPS_MADE(mover, position.pawn[mover]) < STEPS_MADE(mover, entry->pawn[mover])) {
            book_is_waiting = true;
        }
    }
    return NO_MOVE;
}
