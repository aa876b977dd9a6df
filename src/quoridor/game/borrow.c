#include "quoridor/game/borrow.h"

#include <string.h>

#include "quoridor/rules/position.h"
#include "shell/game.h"

void position_borrow(void) {
    memcpy(game_scratch, &position, sizeof position);
}

void position_give_back(void) {
    memcpy(&position, game_scratch, sizeof position);
}
