#include "quoridor/game/settings.h"

#include <string.h>

#include "quoridor/rules/board.h"
#include "shell/core/text.h"

static char text[sizeof " /  / e1 e9 / 10 10 / 1"];

static void add_hand(uint8_t walls) {
    strcat(text, number_text(walls));
    strcat(text, " ");
}

const char *handicap_start(uint8_t reds_walls, uint8_t blues_walls, uint8_t mover) {
    if (reds_walls == WALLS_EACH && blues_walls == WALLS_EACH && !mover) {
        return "";
    }
    strcpy(text, " /  / e1 e9 / ");
    add_hand(reds_walls);
    add_hand(blues_walls);
    return strcat(text, mover ? "/ 2" : "/ 1");
}

static uint8_t chosen_walls(uint8_t side) {
    uint8_t spared;

    spared = SETTING_WALLS_SPARED(side);
    return spared > WALLS_EACH ? WALLS_EACH : (uint8_t)(WALLS_EACH - spared);
}

const char *game_chosen_start(void) {
    return handicap_start(chosen_walls(RED), chosen_walls(BLUE), SETTING_FIRST_MOVER);
}
