#include "quoridor/view/key_line.h"

#include <string.h>

#include "quoridor/rules/position.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/spot.h"
#include "screen.h"
#include "shell/game.h"
#include "shell/message.h"
#include "shell/turn.h"

#define LABEL_LENGTH 4

const char view_cursor_keys[] = "Space:wall  Return:play  M:menu  ?:help\n"
                                "Fire:play  Fire+side:wall  Hold:menu";

/* By the kind of spot that the cursor is on. */
static const char labels[] = "wall"
                             "turn"
                             "pawn";
static char keys[2 * (SCREEN_COLUMNS + 1)];

void key_line_show(void) {
    uint8_t from, to, item_start;
    char character;

    spot_find(cursor);
    from = to = item_start = 0;
    do {
        character = turn_keys[from];
        keys[to] = character;
        ++from;
        ++to;
        if (character <= ' ') {
            item_start = to;
        } else if (character == ':' && turn_keys[from] == 'w') {
            memcpy(keys + to, labels + (uint8_t)(spot.kind * LABEL_LENGTH), LABEL_LENGTH);
            from += LABEL_LENGTH;
            to += LABEL_LENGTH;
            if (!position.walls_left[position.mover]) {
                from += 2; /* the gap before the next item */
                to = item_start;
            }
        }
    } while (character);
    message_keys(keys);
}
