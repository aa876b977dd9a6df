#include "line/view/variants.h"
#include "shell/core/current.h"
#include "shell/core/menu.h"

/* Four in a row, then a full line on each size, known by its digit. A choice begins a new game. */
Next set_up_run(uint8_t command) {
    static Variant listed;
    uint8_t key;

    (void)command;
    menu_begin("Which board?");
    menu_add_item(FOUR_KEY, "4 in a row");
    for (listed.size = SMALLEST_SIZE; listed.size <= LINE_SIZE; ++listed.size) {
        listed.goal = listed.size;
        menu_add_item((uint8_t)('0' + listed.size), variant_name(&listed));
    }
    if (!IS_FOUR_IN_A_ROW(*variant_chosen())) {
        menu_choice = (uint8_t)(variant_chosen()->size - SMALLEST_SIZE + 1);
    }
    if (!current_is_on) {
        view_open();
    }
    key = menu_over_panel();
    if (!key) {
        return NEXT_HOME;
    }
    CHOSEN_KEY = key;
    progress_store();
    return NEXT(MODE_PLAY, 'n');
}
