#include "line/view/variants.h"

#include "line/notation.h"
#include "shell/game.h"
#include "small-game/small_game.h"

#define BOARD_KEY 'o'

const char game_title_items[] = "oChoose board\n" HELP_ITEM;
const char game_play_items[] = "oChoose board\n" HELP_ITEM;

static const char four_in_a_row[] = "Four in a row";
static Variant chosen;

const Variant *variant_chosen(void) {
    chosen.size = chosen.goal = (uint8_t)(CHOSEN_KEY - '0');
    if (CHOSEN_KEY == FOUR_KEY) {
        chosen.size = FOUR_SIZE;
        chosen.goal = FOUR;
    } else if (chosen.size < SMALLEST_SIZE || chosen.size > LINE_SIZE) {
        chosen.size = chosen.goal = LINE_SIZE;
    }
    return &chosen;
}

const char *variant_name(const Variant *variant) {
    static const char names[][sizeof "Board 3 x 3"] = {"Board 3 x 3", "Board 4 x 4", "Board 5 x 5",
                                                       "Board 6 x 6", "Board 7 x 7", "Board 8 x 8"};

    if (IS_FOUR_IN_A_ROW(*variant)) {
        return four_in_a_row;
    }
    return names[variant->size - SMALLEST_SIZE];
}

const char *variant_goal(const Variant *variant) {
    if (IS_FOUR_IN_A_ROW(*variant)) {
        return four_in_a_row;
    }
    return "Fill a line";
}

const char *game_chosen_start(void) {
    static char text[POSITION_TEXT_SIZE];

    if (variant_chosen()->goal == LINE_SIZE) {
        return "";
    }
    variant_to_text(&chosen, text);
    return text;
}

Next game_command(uint8_t key) {
    return key == BOARD_KEY ? NEXT(MODE_SET_UP, 0) : NEXT(MODE_HELP, 0);
}
