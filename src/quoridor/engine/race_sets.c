/* The C twin of race_sets.s. */
#include "quoridor/engine/race_sets.h"

#include <string.h>

#include "quoridor/engine/table.h"

uint8_t race_square;

/* Two pawns on one square count as won, so that the rival's step onto the runner decides nothing,
 * and as not doomed, so that the runner's step onto the rival wins nothing. */
#define WON(square)    (table_memory + (square)*BOARD_SIZE)
#define DOOMED(square) (WON(square) + SQUARE_COUNT * BOARD_SIZE)

/* The sets whose column may have to grow, and each square's bit in its lane: 0 at the goal. */
static uint8_t stale[SQUARE_COUNT];
static uint8_t lane_bit[SQUARE_COUNT];

static uint8_t column[BOARD_SIZE];
static uint8_t landings[2];

static bool is_open(uint8_t square, uint8_t direction) {
    return !(position.closed[square] & bit_at[direction]);
}

static uint8_t beside(uint8_t square, uint8_t direction) {
    return (uint8_t)(square + direction_step[direction]);
}

/* Lists where a jump over a square lands, and returns in how many places. */
static uint8_t find_landings(uint8_t over, uint8_t direction) {
    uint8_t count = 0;

    if (is_open(over, direction)) {
        landings[0] = beside(over, direction);
        return 1;
    }
    if (is_open(over, direction ^ 1)) {
        landings[0] = beside(over, direction ^ 1);
        count = 1;
    }
    if (is_open(over, direction ^ 3)) {
        over = beside(over, direction ^ 3);
        landings[count] = over;
        ++count;
    }
    return count;
}

void race_sets_begin(void) {
    uint8_t square, rank;

    memset(table_memory, 0, 2 * SQUARE_COUNT * BOARD_SIZE);
    for (square = 0; square < SQUARE_COUNT; ++square) {
        rank = move_rank[square];
        if (position.mover == BLUE) {
            rank = (uint8_t)(8 - rank);
        }
        rank = (uint8_t)(1 << rank);
        lane_bit[square] = rank;
        WON(square)[move_file[square]] = rank;
        stale[square] = SET_WON;
    }
}

bool find_stale_column(uint8_t set) {
    for (; race_square < SQUARE_COUNT; ++race_square) {
        /* On the runner's first rank the rival has won. */
        if ((stale[race_square] & set) && lane_bit[race_square] != 1) {
            stale[race_square] ^= set;
            return true;
        }
    }
    return false;
}

bool dooms(uint8_t square) {
    return lane_bit[square] == 0 || (DOOMED(race_square)[move_file[square]] & lane_bit[square]);
}

static bool column_changes(uint8_t *kept) {
    bool differs = memcmp(kept, column, BOARD_SIZE) != 0;

    memcpy(kept, column, BOARD_SIZE);
    return differs;
}

/* A step or a jump of the rival's can come from up to two squares away. */
static void mark_rival_origins(void) {
    uint8_t direction, onward, next;

    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if (is_open(race_square, direction)) {
            next = beside(race_square, direction);
            stale[next] |= SET_DOOMED;
            for (onward = 0; onward < DIRECTION_COUNT; ++onward) {
                if (is_open(next, onward)) {
                    stale[beside(next, onward)] |= SET_DOOMED;
                }
            }
        }
    }
}

void renew_won_column(void) {
    const uint8_t *doomed = DOOMED(race_square);
    uint8_t lane = (uint8_t)(position.mover * BOARD_SIZE);
    uint8_t file, open, squares, direction, runner, count;

    for (file = 0; file < BOARD_SIZE; ++file, ++lane) {
        open = position.open_ahead[lane];
        squares = doomed[file] >> 1;
        if (lane_bit[race_square] != 0 || file != move_file[race_square]) {
            squares |= 0x80;
        }
        squares = (uint8_t)((squares & open) | (doomed[file] & open) << 1);
        if (file != 0) {
            squares |= doomed[file - 1] & position.open_across[lane - 1];
        }
        if (file != 8) {
            squares |= doomed[file + 1] & position.open_across[lane];
        }
        column[file] = squares;
    }
    column[move_file[race_square]] |= lane_bit[race_square];
    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if (is_open(race_square, direction)) {
            runner = beside(race_square, direction);
            for (count = find_landings(race_square, direction ^ 2); count != 0; --count) {
                if (dooms(landings[count - 1])) {
                    column[move_file[runner]] |= lane_bit[runner];
                }
            }
        }
    }
    if (column_changes(WON(race_square))) {
        mark_rival_origins();
    }
}

void renew_doomed_column(void) {
    const uint8_t *won;
    uint8_t file, direction, next, count;

    memset(column, 0xFF, BOARD_SIZE);
    column[move_file[race_square]] ^= lane_bit[race_square];
    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if (is_open(race_square, direction)) {
            next = beside(race_square, direction);
            won = WON(next);
            for (file = 0; file < BOARD_SIZE; ++file) {
                column[file] &= won[file];
            }
            file = move_file[next];
            for (count = find_landings(next, direction); count != 0; --count) {
                won = WON(landings[count - 1]);
                column[file] &= (uint8_t)(won[file] | ~lane_bit[next]);
            }
        }
    }
    if (column_changes(DOOMED(race_square))) {
        stale[race_square] |= SET_WON;
    }
}
