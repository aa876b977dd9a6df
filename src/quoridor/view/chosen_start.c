#include "quoridor/view/chosen_start.h"

#include "shell/game.h"

char chosen_start[POSITION_TEXT_SIZE];

const char *game_chosen_start(void) {
    return chosen_start;
}
