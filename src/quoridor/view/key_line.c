#include "quoridor/view/key_line.h"

#include "quoridor/rules/position.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/spot.h"
#include "shell/core/message.h"
#include "shell/core/turn.h"

const char view_cursor_keys[] = ON_SPACE("") ON_RETURN("play") ON_MENU("menu") ON_KEY("?", "help")
    FOR_STICK ON_RETURN("play") ON_SPACE("") ON_MENU("menu");

void key_line_show(void) {
    /* By the kind of spot that the cursor is on. */
    static const char *const labels[SPOT_KINDS] = {"wall", "turn", "pawn"};

    spot_find(cursor);
    prompt_space_label = "";
    if (position.walls_left[position.mover]) {
        prompt_space_label = labels[spot.kind];
    }
    message_keys(turn_keys);
}
