/* Prints digests of what the routines with assembly twins do on thousands of positions. It is built
 * natively with the C and for sim65 with the assembly, and the two must print the same. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/core/random_game.h"
#include "quoridor/core/random_maze.h"
#include "quoridor/engine/aside.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/node.h"
#include "quoridor/engine/race.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/wave.h"

#define BATCH_SIZE 100

static uint16_t sum;
static uint16_t sum_of_sums;

/* While a search is watched, the rules are used in the middle of it. */
bool engine_interrupted(void) {
    if (work_poll_pages == 0) {
        exchange_positions();
        shortest_distance(RED);
        shortest_distance(BLUE);
        find_pawn_moves();
        exchange_positions();
    }
    return false;
}

static void digest(uint8_t byte) {
    sum = (uint16_t)(sum + byte);
    sum_of_sums = (uint16_t)(sum_of_sums + sum);
}

static void digest_bytes(const void *bytes, uint8_t count) {
    const uint8_t *next = bytes;

    for (; count != 0; --count, ++next) {
        digest(*next);
    }
}

static void digest_status(void) {
    digest(engine_status.best);
    digest(engine_status.score);
    digest(engine_status.depth);
    digest((uint8_t)engine_status.nodes);
    digest((uint8_t)work_units);
    digest((uint8_t)work_slices);
}

static void digest_route(uint8_t player) {
    uint8_t distance = shortest_distance(player);

    digest(distance);
    digest(wave_floods);
    if (distance != 0 && distance != NO_ROUTE) {
        trace_trail(BOARD_SIZE);
        digest_bytes(trail_ahead + BOARD_SIZE, BOARD_SIZE);
        digest_bytes(trail_across + BOARD_SIZE, BOARD_SIZE);
    }
}

/* With any wall that fits, so that some seal a pawn in. */
static void try_routes(void) {
    Move wall = (Move)(FIRST_VERTICAL + random_below(2 * SLOT_COUNT));
    bool fits = wall_fit(wall) == MOVE_LEGAL;

    if (fits) {
        toggle_wall(wall);
    }
    digest_route(RED);
    digest_route(BLUE);
    if (fits) {
        toggle_wall(wall);
    }
}

static void try_moves(void) {
    uint8_t count = find_pawn_moves();
    Move move = random_move();
    uint8_t from = make_move(move);

    digest(count);
    digest(from);
    digest_bytes(&position, sizeof position);
    unmake_move(move, from);
    digest_bytes(position.hash, HASH_BYTES);
    digest_bytes(pawn_moves, find_pawn_moves());
}

static void try_search(void) {
    engine_choose(NULL, 2, random_below(UINT8_MAX));
    digest_status();
    digest_bytes(position.hash, HASH_BYTES);
}

static void try_watched_search(void) {
    static EngineStatus unwatched;

    engine_choose(NULL, 3, 1);
    unwatched = engine_status;
    work_poll_pages = 0;
    engine_choose(NULL, 3, 1);
    work_poll_pages = SLICE_PAGES;
    if (memcmp(&unwatched, &engine_status, sizeof unwatched) != 0) {
        puts("a watched search differs");
        exit(EXIT_FAILURE);
    }
    digest_status();
}

/* With hands and distances beyond any that play reaches. */
static void try_evaluation(void) {
    static Position kept;

    kept = position;
    node_set_root();
    find_step();
    digest(node_step[0]);
    digest(evaluate());
    position.walls_left[RED] = random_below(MAX_WALLS + 1);
    position.walls_left[BLUE] = random_below(MAX_WALLS + 1);
    own_distance[0] = (uint8_t)(1 + random_below(40));
    other_distance[0] = (uint8_t)(1 + random_below(40));
    is_judged[0] = false;
    digest(evaluate());
    digest(correction[0]);
    position = kept;
}

/* With weights of any size, so that every sum overflows. It spoils them, and so goes last. */
static void try_wild_network(void) {
    uint16_t i;

    for (i = random_below(61); i < ROW_BLANK * UNIT_COUNT; i += 61) {
        network_weights[i] = random_below(UINT8_MAX);
    }
    try_evaluation();
    try_search();
}

static void try_race(void) {
    memset(&engine_status, 0, sizeof engine_status);
    work_begin(UINT16_MAX / 2);
    digest(win_race());
    digest_status();
}

static void try_long_races(void) {
    uint8_t i;

    build_long_maze(400);
    for (i = 0; i < 10; ++i) {
        scatter_pawns();
        try_race();
    }
}

/* Tries one position in every `spacing`. */
static void compare(const char *name, void (*try_position)(void), uint8_t batches,
                    uint8_t spacing) {
    uint8_t batch;
    uint8_t i;

    for (batch = 0; batch < batches; ++batch) {
        for (i = 0; i < BATCH_SIZE; ++i) {
            do {
                random_next_position();
            } while (winner() != NOBODY);
            if (i % spacing == 0) {
                try_position();
            }
        }
        printf("%s %u: %04x %04x\n", name, batch, sum, sum_of_sums);
    }
}

int main(void) {
    random_seed(1);
    position_reset();
    position_aside = position;
    compare("routes", try_routes, 40, 1);
    compare("moves", try_moves, 30, 1);
    compare("evaluation", try_evaluation, 30, 1);
    compare("races", try_race, 10, 10);
    compare("searches", try_search, 20, 10);
    compare("watched searches", try_watched_search, 6, 10);
    compare("long races", try_long_races, 6, BATCH_SIZE);
    compare("wild network", try_wild_network, 4, 10);
    return 0;
}
