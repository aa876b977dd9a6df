/* A position that was set up stays as it is, so that each player gets a turn at either side. */
#include <string.h>

#include "quoridor/game/settings.h"
#include "quoridor/rules/rules.h"

void game_swap_handicap(void) {
    game_rewind();
    if (!walls_on_board() && position.pawn[RED] == SQUARE_AT(4, 0) &&
        position.pawn[BLUE] == SQUARE_AT(4, 8)) {
        strcpy(record.start,
               handicap_start(position.walls_left[BLUE], position.walls_left[RED], position.mover));
    }
}
