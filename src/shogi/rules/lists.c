/* list_moves and list_checks: one walk over the mover's pieces, which for checks keeps only the
 * moves onto a line to the enemy king, or off one. */
#include "shogi/rules/lists.h"

#include "shogi/rules/checking_lines.h"
#include "shogi/rules/legality.h"

static Move *end;
static bool wants_all;

/* The move in hand. It is in statics because the 6502 passes arguments slowly. */
static uint8_t from, to, piece;
static bool is_wanted_anywhere;

static void add(uint8_t promotes) {
    if (!position.own_king || is_safe(from, to)) {
        promotes |= to;
        *end = MOVE(from, promotes);
        ++end;
    }
}

static void add_wanted_forms(void) {
    uint8_t promoted;

    if ((rank_bits[from] | rank_bits[to]) & promotion_bits[piece]) {
        promoted = piece | PROMOTED;
        if (is_wanted_anywhere || CHECKS_FROM(promoted, to)) {
            add(PROMOTES);
        }
        if (rank_bits[to] & dead_end_bits[piece]) {
            return;
        }
    }
    if (is_wanted_anywhere || CHECKS_FROM(piece, to)) {
        add(0);
    }
}

static void walk(uint8_t first, bool slides) {
    uint8_t at, offset, shaded, target;

    shaded = shaded_offsets[from];
    for (at = first; offsets[at]; ++at) {
        offset = offsets[at];
        is_wanted_anywhere = wants_all;
        if (shaded && offset != shaded && (uint8_t)(offset + shaded)) {
            is_wanted_anywhere = true;
        }
        to = from;
        do {
            to += offset;
            target = position.cells[to];
            if (target & position.mover) {
                break;
            }
            if (line_bits[to] || is_wanted_anywhere) {
                add_wanted_forms();
            }
        } while (!target && slides);
    }
}

static void add_board_moves(void) {
    for (from = next_own_square(FIRST_SQUARE - 1); from; from = next_own_square(from)) {
        piece = position.cells[from];
        walk(first_step[piece], false);
        walk(first_slide[piece], true);
    }
}

static void add_drop(void) {
    if (!position.cells[to] && judge_drop(from, to) == MOVE_LEGAL) {
        add(0);
    }
}

/* A drop checks from where the piece would come to the king. */
static void add_checking_drops(void) {
    uint8_t at;

    for (at = first_step[piece]; offsets[at]; ++at) {
        to = position.enemy_king - offsets[at];
        add_drop();
    }
    for (at = first_slide[piece]; offsets[at]; ++at) {
        to = position.enemy_king;
        do {
            to -= offsets[at];
            add_drop();
        } while (!position.cells[to]);
    }
}

static void add_drops(void) {
    for (from = GOLD; from; --from) {
        piece = position.mover | from;
        if (!position.in_hand[piece]) {
            continue;
        }
        if (wants_all) {
            for (to = FIRST_SQUARE; to <= LAST_SQUARE; ++to) {
                add_drop();
            }
        } else {
            add_checking_drops();
        }
    }
}

Move *list_moves(Move *list) {
    end = list;
    wants_all = true;
    add_drops();
    add_board_moves();
    return end;
}

Move *list_checks(Move *list) {
    end = list;
    wants_all = false;
    mark_checking_lines();
    add_drops();
    add_board_moves();
    return end;
}
