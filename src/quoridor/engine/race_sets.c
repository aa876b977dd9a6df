/* The C twin of race_sets.s. */
#include "quoridor/engine/race_sets.h"

#include <string.h>

#include "quoridor/engine/table.h"

uint8_t race_square;

/* Two pawns on one square count as safe with the rival to move, so that the runner's step onto the
 * rival wins nothing, and as lost otherwise, so that the rival's step onto the runner saves
 * nothing. */
#define RIVAL_COLUMN(square)  (table_memory + (square)*BOARD_SIZE)
#define RUNNER_COLUMN(square) (RIVAL_COLUMN(square) + SQUARE_COUNT * BOARD_SIZE)

/* The sets whose column may have to shrink, and each square's bit in its lane: 0 at the rival's
 * goal. */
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
    uint8_t square, bit;

    memset(table_memory, 0xFF, 2 * SQUARE_COUNT * BOARD_SIZE);
    for (square = 0; square < SQUARE_COUNT; ++square) {
        bit = (uint8_t)STEPS_MADE(OPPONENT(position.mover), square);
        bit = (uint8_t)(1 << bit);
        lane_bit[square] = bit;
        RUNNER_COLUMN(square)[move_file[square]] ^= bit;
        stale[square] = 0;
        if (bit == RUNNER_HOME_BIT) {
            memset(RIVAL_COLUMN(square), 0, BOARD_SIZE);
            RIVAL_COLUMN(square)[move_file[square]] = bit;
        } else if (bit & NEAR_HOME_BITS) {
            stale[square] = RUNNER_TO_MOVE;
        }
    }
}

bool find_stale_column(uint8_t set) {
    for (; race_square < SQUARE_COUNT; ++race_square) {
        if ((stale[race_square] & set) && lane_bit[race_square] != RUNNER_HOME_BIT) {
            stale[race_square] ^= set;
            return true;
        }
    }
    return false;
}

bool dooms_rival(void) {
    uint8_t rival = position.pawn[OPPONENT(position.mover)];

    return !(RIVAL_COLUMN(race_square)[move_file[rival]] & lane_bit[rival]);
}

static bool saves_rival(uint8_t square) {
    return lane_bit[square] == 0 ||
           (RUNNER_COLUMN(race_square)[move_file[square]] & lane_bit[square]);
}

static bool column_changes(uint8_t *kept) {
    bool differs = memcmp(kept, column, BOARD_SIZE) != 0;

    memcpy(kept, column, BOARD_SIZE);
    return differs;
}

/* The runner can come to a square from those beside it. */
static void mark_neighbours(uint8_t square) {
    uint8_t direction;

    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if (is_open(square, direction)) {
            stale[beside(square, direction)] |= RUNNER_TO_MOVE;
        }
    }
}

/* For the rival beside the runner. If it is lost there now, the runner may win by jumping it. */
static void add_rival_jump(uint8_t direction) {
    uint8_t rival = beside(race_square, direction);
    uint8_t file = move_file[rival];
    uint8_t count;

    for (count = find_landings(race_square, direction ^ 2); count != 0; --count) {
        if (saves_rival(landings[count - 1])) {
            column[file] |= lane_bit[rival];
        }
    }
    if ((column[file] ^ RIVAL_COLUMN(race_square)[file]) & lane_bit[rival]) {
        mark_neighbours(rival);
    }
}

void renew_rival_column(void) {
    const uint8_t *safe = RUNNER_COLUMN(race_square);
    uint8_t lane = (uint8_t)(OPPONENT(position.mover) * BOARD_SIZE);
    uint8_t file, open, squares, direction;

    for (file = 0; file < BOARD_SIZE; ++file, ++lane) {
        open = position.open_ahead[lane];
        squares = safe[file] >> 1;
        if (lane_bit[race_square] != 0 || file != move_file[race_square]) {
            squares |= 0x80;
        }
        squares = (uint8_t)((squares & open) | (safe[file] & open) << 1);
        if (file != 0) {
            squares |= safe[file - 1] & position.open_across[lane - 1];
        }
        if (file != 8) {
            squares |= safe[file + 1] & position.open_across[lane];
        }
        column[file] = squares;
    }
    column[move_file[race_square]] |= lane_bit[race_square];
    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if (is_open(race_square, direction)) {
            add_rival_jump(direction);
        }
    }
    if (column_changes(RIVAL_COLUMN(race_square))) {
        mark_neighbours(race_square);
    }
}

void renew_runner_column(void) {
    const uint8_t *safe;
    uint8_t file, direction, next, count;

    memset(column, 0xFF, BOARD_SIZE);
    column[move_file[race_square]] ^= lane_bit[race_square];
    for (direction = 0; direction < DIRECTION_COUNT; ++direction) {
        if (is_open(race_square, direction)) {
            next = beside(race_square, direction);
            safe = RIVAL_COLUMN(next);
            for (file = 0; file < BOARD_SIZE; ++file) {
                column[file] &= safe[file];
            }
            file = move_file[next];
            for (count = find_landings(next, direction); count != 0; --count) {
                safe = RIVAL_COLUMN(landings[count - 1]);
                column[file] &= (uint8_t)(safe[file] | ~lane_bit[next]);
            }
        }
    }
    if (column_changes(RUNNER_COLUMN(race_square))) {
        stale[race_square] |= RIVAL_TO_MOVE;
    }
}
