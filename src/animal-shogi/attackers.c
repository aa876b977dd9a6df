/* The C twin of attackers.s. */
#include "animal-shogi/board.h"

uint8_t attackers(uint8_t square) {
    uint8_t offset, flags;

    flags = 0;
    for (offset = 0; offset <= 2 * MARGIN; ++offset) {
        flags |= reach[offset][position.cells[square + 2 * MARGIN - offset]];
    }
    return flags;
}
