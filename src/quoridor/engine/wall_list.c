/* The C twin of wall_list.s. All masks are as the player not to move sees them. */
#include "quoridor/engine/wall_list.h"

#include "quoridor/engine/line.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/wave.h"

Move listed_moves[LIST_SIZE];
uint8_t list_end;

static uint8_t contacts_needed;

void list_move(Move move) {
    if (list_end != LIST_SIZE) {
        listed_moves[list_end] = move;
        ++list_end;
    }
}

/* Takes the points that nothing touches, at the walls' one end, middle and other end. */
static uint8_t with_contacts(uint8_t first, uint8_t middle, uint8_t last) {
    if (contacts_needed == 0) {
        return 0xFF;
    }
    if (contacts_needed == 1) {
        return (uint8_t) ~(first & middle & last);
    }
    return (uint8_t) ~((first & last) | ((first | last) & middle));
}

static void list_file(uint8_t slots, Move wall) {
    uint8_t stride = 8;

    if (list_end > LIST_SIZE - 8) {
        return;
    }
    if (position.mover == RED) {
        wall += 7 * 8;
        stride = 256 - 8;
    }
    for (; slots != 0; slots >>= 1) {
        if (slots & 1) {
            SPEND(WORK_PER_LISTED);
            list_move(wall);
        }
        wall = (Move)(wall + stride);
    }
}

/* `flip` is 0xFF to list the walls that miss the trail; `border` is 0xFF if it is no contact. */
static void list_walls(uint8_t flip, uint8_t border) {
    uint8_t untouched[BOARD_SIZE + 1]; /* indexed by file + 1 */
    uint8_t lane = (uint8_t)(OPPONENT(position.mover) * BOARD_SIZE);
    uint8_t trail = other_trail[ply];
    const uint8_t *ahead = position.open_ahead + lane;
    const uint8_t *across = position.open_across + lane;
    uint8_t file, slots, points;

    SPEND(WORK_PER_LIST);
    untouched[0] = untouched[BOARD_SIZE] = border;
    for (file = 0; file < 8; ++file) {
        points = ahead[file] & ahead[file + 1] & across[file] & (across[file] >> 1 | 0x80);
        untouched[file + 1] = points;
    }
    for (file = 0; file < 8; ++file, ++lane, ++trail) {
        points = untouched[file + 1];
        slots = (trail_ahead[trail] | trail_ahead[trail + 1]) ^ flip;
        slots &= ahead[file] & ahead[file + 1] & position.free_slots[lane];
        slots &= with_contacts(untouched[file], points, untouched[file + 2]);
        list_file(slots, HORIZONTAL_AT(file, 0));

        slots = (trail_across[trail] | trail_across[trail] >> 1) ^ flip;
        slots &= across[file] & (across[file] >> 1 | 0x80) & position.free_slots[lane];
        slots &= with_contacts((uint8_t)(points << 1 | (border & 1)), points,
                               (uint8_t)(points >> 1 | (border & 0x80)));
        list_file(slots, VERTICAL_AT(file, 0));
    }
}

void list_cutting_walls(uint8_t contacts) {
    contacts_needed = contacts;
    list_walls(0, 0);
}

void list_quiet_walls(uint8_t contacts) {
    contacts_needed = contacts;
    if (contacts == 1) {
        list_walls(0xFF, 0xFF);
    } else {
        list_walls(0xFF, 0);
    }
}
