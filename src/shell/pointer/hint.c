#include "shell/pointer/hint.h"

#include <string.h>

#include "shell/core/record.h"
#include "shell/pointer/gestures.h"

uint16_t hint_number;

static GameMove hinted;
static Record hinted_record;
static uint16_t hinted_ply;

void hint_keep(GameMove move) {
    static uint16_t hints_given;

    hint_number = ++hints_given;
    hinted = move;
    memcpy(&hinted_record, &record, sizeof record);
    hinted_ply = record_ply;
    if (move != GAME_NO_MOVE && pointer_device() == DEVICE_FINGER) {
        gesture_offer(place_of_move_end(move));
    }
}

static void outline(Box *box, uint8_t place) {
    if (place != NOWHERE) {
        *box = place_box(place);
    }
}

void hint_show(void) {
    if (record_ply != hinted_ply || strcmp(record.start, hinted_record.start) != 0 ||
        memcmp(record.moves, hinted_record.moves, record_ply * sizeof(GameMove)) != 0) {
        hint_number = 0;
    }
    if (hint_number && hinted != GAME_NO_MOVE) {
        outline(&pointer_overlay.outlines[0], place_of_move_end(hinted));
        outline(&pointer_overlay.outlines[1], place_of_move_start(hinted));
    }
}
