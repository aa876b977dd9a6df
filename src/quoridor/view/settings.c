#include "quoridor/view/settings.h"

#include <string.h>

#include "quoridor/rules/board.h"
#include "shell/core/text.h"

static char text[sizeof " /  / e1 e9 / 10 10 / 1"];

static void add_hand(uint8_t side) {
    strcat(text,
           number_text((uint8_t)(WALLS_EACH - SETTING_WALLS_SPARED[side] % (WALLS_EACH + 1U))));
    strcat(text, " ");
}

const char *game_chosen_start(void) {
    if (!(SETTING_FIRST_MOVER | SETTING_WALLS_SPARED[RED] | SETTING_WALLS_SPARED[BLUE])) {
        return "";
    }
    strcpy(text, " /  / e1 e9 / ");
    add_hand(RED);
    add_hand(BLUE);
    strcat(text, SETTING_FIRST_MOVER ? "/ 2" : "/ 1");
    return text;
}
