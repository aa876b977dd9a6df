/* The C twin of network.s. */
#include "quoridor/engine/network.h"

#include <string.h>

#include "quoridor/engine/line.h"
#include "quoridor/engine/status.h"
#include "quoridor/engine/work.h"

#define ROW(number) (network_weights + (number)*UNIT_COUNT)
#define ALL_VIEWS   ((1 << VIEW_COUNT) - 1)

/* Each view keeps a sum of walls, and takes a wall in only when another has followed it. The latest
 * is added with the pawn's rows, since most are taken up again at once. */
static uint8_t wall_sums[VIEW_COUNT][UNIT_COUNT];

/* The walls on the board, from 1 on, and a bit for each view that has summed each. */
static Move walls[1 + MAX_WALLS];
static uint8_t summed_in[1 + MAX_WALLS];
static uint8_t latest;

/* Ones' complement: every carry goes back in at the bottom. */
static uint8_t fold_carries(uint16_t sum) {
    sum = (uint16_t)((sum & 0xFF) + (sum >> 8));
    return (uint8_t)(sum + (sum >> 8));
}

uint8_t wall_row(Move wall, uint8_t view) {
    static const uint8_t turn[VIEW_COUNT] = {0, 7, 7 * 8, 7 * 8 + 7};

    return (uint8_t)((wall - FIRST_VERTICAL) ^ turn[view]);
}

/* `sign` is 0 to add the wall, and 0xFF to take it away. */
static void sum_wall(uint8_t index, uint8_t view, uint8_t sign) {
    const uint8_t *row = ROW(wall_row(walls[index], view));
    uint8_t unit;

    for (unit = 0; unit < UNIT_COUNT; ++unit) {
        uint8_t sum = fold_carries((uint16_t)(wall_sums[view][unit] + (row[unit] ^ sign)));

        wall_sums[view][unit] = sum;
    }
    summed_in[index] ^= bit_at[view];
    SPEND(WORK_PER_SUM);
}

void network_add_wall(Move wall) {
    ++latest;
    walls[latest] = wall;
    summed_in[latest] = 0;
}

void network_remove_wall(void) {
    uint8_t view;

    for (view = 0; summed_in[latest] != 0; ++view) {
        if (summed_in[latest] & bit_at[view]) {
            sum_wall(latest, view, 0xFF);
        }
    }
    --latest;
}

void network_set_root(void) {
    Move wall;

    memset(wall_sums, 0, sizeof wall_sums);
    latest = 0;
    summed_in[0] = ALL_VIEWS;
    for (wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (has_wall(wall)) {
            network_add_wall(wall);
        }
    }
}

uint8_t find_pawn_rows(uint8_t player, uint16_t *rows) {
    uint8_t square = position.pawn[player];
    uint8_t file = move_file[square];
    uint8_t view = (uint8_t)(2 * player);
    uint8_t distance = own_distance[ply];
    uint8_t rival_distance = other_distance[ply];
    uint8_t exit = own_exit[ply];
    uint8_t hands = ROWS_MOVER_HAND - ROWS_SQUARE;

    if (player != position.mover) {
        distance = other_distance[ply];
        rival_distance = own_distance[ply];
        exit = other_exit[ply];
        hands += HAND_SIZES;
    }
    exit = (uint8_t)(exit - player * BOARD_SIZE);
    if (exit >= EXIT_FILES) {
        view += VIEW_MIRRORED;
        exit = (uint8_t)(8 - exit);
        file = (uint8_t)(8 - file);
    }
    rows[0] = (uint16_t)(ROWS_SQUARE + SQUARE_AT(file, STEPS_MADE(player, square)));
    rows[1] = (uint16_t)(ROWS_DISTANCE + DISTANCE_COLUMN(distance));
    rows[2] = (uint16_t)(ROWS_RIVAL_DISTANCE + DISTANCE_COLUMN(rival_distance));
    rows[3] = (uint16_t)(ROWS_EXIT + exit * HAND_SIZES + HAND_COLUMN(OPPONENT(player)));
    rows[4] = (uint16_t)(ROWS_SQUARE + hands + HAND_COLUMN(player));
    return view;
}

/* Brings the view's sum up to all the walls but the latest, and returns the row that is missing. */
static uint16_t catch_up(uint8_t view) {
    uint8_t index;

    if (summed_in[latest] & bit_at[view]) {
        return ROW_BLANK;
    }
    for (index = (uint8_t)(latest - 1); !(summed_in[index] & bit_at[view]); --index) {
        sum_wall(index, view, 0);
    }
    return wall_row(walls[latest], view);
}

static int16_t judge_pawn(uint8_t player) {
    uint16_t rows[PAWN_ROWS];
    uint16_t units[UNIT_COUNT];
    uint8_t view = find_pawn_rows(player, rows);
    const uint8_t *row = ROW(catch_up(view));
    int16_t worth = 0;
    uint8_t unit, i;

    for (unit = 0; unit < UNIT_COUNT; ++unit) {
        units[unit] = (uint16_t)(wall_sums[view][unit] + row[unit]);
    }
    for (i = 0; i < PAWN_ROWS; ++i) {
        row = ROW(rows[i]);
        for (unit = 0; unit < UNIT_COUNT; ++unit) {
            units[unit] += row[unit];
        }
    }
    for (unit = 0; unit < UNIT_COUNT; ++unit) {
        uint16_t level = fold_carries(units[unit]);

        level = level > INT8_MAX ? 0 : level;
        units[unit] = (uint16_t)(level * level + SQUARE_DIVISOR / 2) / SQUARE_DIVISOR;
    }
    for (unit = 0; unit < UNIT_COUNT; unit += 2) {
        worth = (int16_t)(worth + units[unit] - units[unit + 1]);
    }
    return worth;
}

uint8_t run_network(void) {
    int16_t worth = judge_pawn(position.mover);

    worth = (int16_t)(worth - judge_pawn(OPPONENT(position.mover)));
    SPEND(WORK_PER_NETWORK);
    worth = (int16_t)CLAMP(worth, -2 * MAX_CORRECTION, 2 * MAX_CORRECTION);
    return (uint8_t)((worth + 2 * SCORE_EVEN) / 2);
}
