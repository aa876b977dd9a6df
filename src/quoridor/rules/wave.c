/* Shortest distance. The C twin of wave.s. */
#include "quoridor/rules/wave.h"

#include <string.h>

uint8_t wave_floods;
uint8_t wave_exit;
uint8_t trail_ahead[TRAIL_COUNT * BOARD_SIZE];
uint8_t trail_across[TRAIL_COUNT * BOARD_SIZE];

/* For each flood: its file, the squares that it started from, and those that it reached. */
static uint8_t flood_file[MAX_ROUTE];
static uint8_t flood_seeds[MAX_ROUTE];
static uint8_t flood_reach[MAX_ROUTE];
static uint8_t first_lane;

/* The squares of each file that the wave has come to but not yet flooded from. */
static uint8_t pending[BOARD_SIZE];

static void add_pending(uint8_t file, uint8_t squares) {
    squares |= pending[file];
    pending[file] = squares;
}

uint8_t shortest_distance(uint8_t player) {
    uint8_t unseen[BOARD_SIZE];
    uint8_t start = LINE_TO_GOAL(player, position.pawn[player]);
    uint8_t rank = STEPS_MADE(player, position.pawn[player]);
    uint8_t idle_rounds = 0;
    uint8_t distance, file, lane, seeds, open, sum, reach;

    first_lane = (uint8_t)(player * BOARD_SIZE);
    wave_floods = 0;
    if (rank == 8) {
        return 0;
    }
    memset(pending, 0, sizeof pending);
    memset(unseen, 0xFF, sizeof unseen);
    pending[start] = bit_at[rank];

    for (distance = (uint8_t)(8 - rank); idle_rounds < 2; ++distance) {
        ++idle_rounds;
        for (file = start & 1; file < BOARD_SIZE; file += 2) {
            seeds = pending[file] & unseen[file];
            if (seeds == 0) {
                continue;
            }
            idle_rounds = 0;
            flood_file[wave_floods] = file;
            flood_seeds[wave_floods] = seeds;
            lane = (uint8_t)(first_lane + file);
            open = position.open_ahead[lane];
            sum = (uint8_t)((seeds & open) + open);
            reach = (uint8_t)(((sum ^ open) | seeds) & unseen[file]);
            flood_reach[wave_floods] = reach;
            ++wave_floods;
            if (sum < open) {
                wave_exit = lane;
                return distance;
            }
            unseen[file] ^= reach;
            if (file != 0) {
                add_pending((uint8_t)(file - 1), reach & position.open_across[lane - 1]);
            }
            if (file != BOARD_SIZE - 1) {
                add_pending((uint8_t)(file + 1), reach & position.open_across[lane]);
            }
            reach = reach >> 1 & open;
            pending[file] = reach;
        }
        ++start;
    }
    return NO_ROUTE;
}

/* Whether the route can have come to `square` of `file` from an earlier flood. */
static bool comes_from(uint8_t flood, uint8_t file, uint8_t square) {
    uint8_t from = flood_file[flood];
    uint8_t reach = flood_reach[flood];

    if (from == file) {
        return (reach >> 1 & square & position.open_ahead[first_lane + file]) != 0;
    }
    if (from + 1 == file) {
        return (reach & square & position.open_across[first_lane + from]) != 0;
    }
    return from == file + 1 && (reach & square & position.open_across[first_lane + file]) != 0;
}

/* Those of a flood's seeds that none of its other squares leads up to. */
static uint8_t lowest_seeds(uint8_t flood) {
    uint8_t led_to = flood_reach[flood] & position.open_ahead[first_lane + flood_file[flood]];

    led_to = (uint8_t)(led_to << 1);
    return flood_seeds[flood] & (uint8_t)~led_to;
}

static void trace(uint8_t trail, bool turns_early) {
    uint8_t *ahead = trail_ahead + trail;
    uint8_t *across = trail_across + trail;
    uint8_t flood = (uint8_t)(wave_floods - 1);
    uint8_t file = flood_file[flood];
    uint8_t square = 0x80;
    uint8_t seeds;

    memset(ahead, 0, BOARD_SIZE);
    memset(across, 0, BOARD_SIZE);
    ahead[file] = square;
    for (;;) {
        seeds = turns_early ? lowest_seeds(flood) : flood_seeds[flood];
        while (!(square & seeds)) {
            square >>= 1;
            ahead[file] |= square;
        }
        if (flood == 0) {
            return;
        }
        do {
            --flood;
        } while (!comes_from(flood, file, square));
        if (flood_file[flood] == file) {
            ahead[file] |= square;
            square = (uint8_t)(square << 1);
        } else if (flood_file[flood] < file) {
            --file;
            across[file] |= square;
        } else {
            across[file] |= square;
            ++file;
        }
    }
}

void trace_trail(uint8_t trail) {
    trace(trail, false);
}

void trace_bypass(void) {
    trace(BYPASS_TRAIL, true);
}
