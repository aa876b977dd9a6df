#include "quoridor/set-up/start_menu.h"

#include <string.h>

#include "input.h"
#include "quoridor/rules/edit.h"
#include "quoridor/rules/position.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/game.h"

static void add_hand(uint8_t side, const char *item) {
    static char counts[2][sizeof "20"];

    menu_add(item);
    menu_value(strcpy(counts[side], number_text(position.walls_left[side])));
}

void start_menu_add(void) {
    add_hand(RED, "1Red's walls\n");
    add_hand(BLUE, "2Blue's walls\n");
    menu_add("fFirst move\n");
    menu_value(game_side_names[position.mover]);
}

bool start_menu_take(uint8_t key, uint8_t most) {
    uint8_t side;

    side = (uint8_t)(key - '1');
    if (side <= BLUE) {
        edit_hand(side, menu_key == INPUT_RIGHT, most);
    } else if (key == 'f') {
        edit_pass_turn();
    } else {
        return false;
    }
    return true;
}
