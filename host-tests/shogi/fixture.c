#include "shogi/fixture.h"

#include "cli/random.h"
#include "shogi/notation/sfen.h"
#include "shogi/rules/set_up.h"

void set(const char *sfen) {
    const char *reason = position_from_sfen(sfen);

    if (reason) {
        fail_msg("%s: %s", sfen, reason);
    }
}

static int line_near(uint64_t *state, int line, unsigned reach) {
    for (;;) {
        int near = line + (int)random_below(state, 2 * reach + 1) - (int)reach;

        if (near >= 1 && near <= BOARD_SIZE) {
            return near;
        }
    }
}

void set_at_random(uint64_t *state, unsigned pieces, unsigned reach) {
    do {
        int file = 1 + (int)random_below(state, BOARD_SIZE);
        int rank = 1 + (int)random_below(state, BOARD_SIZE);

        position_clear();
        for (unsigned i = 0; i < pieces; ++i) {
            uint8_t side = random_below(state, 2) ? SENTE : GOTE;
            uint8_t square = SQUARE(line_near(state, file, reach), line_near(state, rank, reach));

            position.cells[square] = (uint8_t)(side | (PAWN + random_below(state, DRAGON)));
        }
        for (unsigned i = random_below(state, 4); i; --i) {
            ++position.in_hand[SENTE + PAWN + random_below(state, GOLD)];
        }
        position.cells[SQUARE(file, rank)] = GOTE | KING;
        give_defender_the_rest();
        for (unsigned kind = random_below(state, 2) ? GOLD : 0; kind; --kind) {
            position.in_hand[GOTE + kind] &= (uint8_t)(random_below(state, 4) == 0);
        }
    } while (position_settle());
}
