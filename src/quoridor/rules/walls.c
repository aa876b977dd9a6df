#include "quoridor/rules/walls.h"

#include <string.h>

#include "quoridor/rules/moves.h"
#include "quoridor/rules/seed_fill.h"

Position position;

void empty_board(void) {
    uint8_t i;
    uint8_t rank_start = 0;
    uint8_t closed;

    memset(&position, 0, sizeof position);
    for (i = 0; i != LANE_COUNT; ++i) {
        position.open_ahead[i] = 0xFF;
        position.open_across[i] = 0xFF;
        position.free_slots[i] = 0xFF;
    }
    memset(position.closed, DIRECTION_BIT(SOUTH), BOARD_SIZE);
    memset(position.closed + SQUARE_AT(0, 8), DIRECTION_BIT(NORTH), BOARD_SIZE);
    for (i = 0; i != BOARD_SIZE; ++i) {
        closed = position.closed[rank_start] | DIRECTION_BIT(WEST);
        position.closed[rank_start] = closed;
        rank_start += 8;
        closed = position.closed[rank_start] | DIRECTION_BIT(EAST);
        position.closed[rank_start] = closed;
        if (i < PAWN_COUNT) {
            position.open_across[rank_start] = 0; /* each player's last lane */
        }
        ++rank_start;
    }
}

/* The wall in hand, its file, and the bit of its rank. */
static Move located;
static uint8_t file, slot;

static void locate(void) {
    file = move_file[located];
    slot = move_rank[located];
    slot = bit_at[slot];
}

bool has_wall(Move wall) {
    uint8_t middles;

    located = wall;
    locate();
    middles = position.uprights[file];
    if (IS_HORIZONTAL(located)) {
        middles = (uint8_t) ~(middles | position.free_slots[file]);
    }
    middles &= slot;
    return middles != 0;
}

uint8_t walls_on_board(void) {
    uint8_t count = 0;
    Move wall;

    for (wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (has_wall(wall)) {
            ++count;
        }
    }
    return count;
}

Verdict wall_fit(Move wall) {
    uint8_t open;

    located = wall;
    locate();
    if (!(position.free_slots[file] & slot) && !has_wall(located)) {
        return REFUSED_CROSSES;
    }
    open = position.open_across[file];
    if (IS_HORIZONTAL(located)) {
        open = position.open_ahead[file];
        ++file;
        open &= position.open_ahead[file];
    } else {
        /* Rank 9 has no bit, but any wall beside it is beside rank 8 too. */
        open &= (uint8_t)(open >> 1 | 0x80);
    }
    if (open & slot) {
        return MOVE_LEGAL;
    }
    return REFUSED_OVERLAPS;
}

uint8_t sealed_player(void) {
    uint8_t player;

    for (player = 0; player != NOBODY && seed_fill(player) == FILL_REACHES_GOAL; ++player) {
    }
    return player;
}

Verdict wall_seal(Move wall) {
    Verdict verdict;

    toggle_wall(wall);
    verdict = sealed_player();
    toggle_wall(wall);
    if (verdict == NOBODY) {
        return MOVE_LEGAL;
    }
    verdict += REFUSED_SEALS_RED;
    return verdict;
}
