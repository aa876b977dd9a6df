/* Replays the games behind the published scores, from cases/published-games.tsv on standard input.
 * Fails if the engine would now play any move differently, and otherwise prints each level's
 * won-drawn-lost. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/core/rule_cases.h"
#include "quoridor/engine/engine.h"

/* As corridor-match has them. */
#define OPENING_PLIES 4
#define MAX_PLIES     300

typedef enum {
    WON,
    DRAWN,
    LOST,
    UNFINISHED
} Result;

static Position start;
static Move moves[MAX_PLIES];
static PlayedGame game = {&start, moves, 0};

static uint8_t level;
static uint16_t number;
static uint16_t seed;
static uint8_t engine_side;

bool engine_interrupted(void) {
    return false;
}

static void require(bool is_so, const char *otherwise) {
    if (!is_so) {
        fprintf(stderr, "level %u, game %u, ply %u: %s\n", level, number, game.count + 1,
                otherwise);
        exit(EXIT_FAILURE);
    }
}

static Result result_so_far(void) {
    if (winner() != NOBODY) {
        return winner() == engine_side ? WON : LOST;
    }
    if (count_occurrences(&game) >= REPETITIONS_FOR_DRAW || game.count == MAX_PLIES) {
        return DRAWN;
    }
    return UNFINISHED;
}

/* For an opponent with no walls. A line ends at the goal, or in a race that the solver wins. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool beats_every_reply(void) {
    Move choices[MAX_PAWN_MOVES];
    uint8_t count = 1;
    bool wins = true;

    if (result_so_far() != UNFINISHED) {
        return result_so_far() == WON;
    }
    if (position.mover == engine_side) {
        choices[0] = engine_choose(&game, level, seed);
        if (engine_status.nodes == 0 && engine_status.score >= SCORE_WON) {
            return true;
        }
    } else {
        count = find_pawn_moves();
        memcpy(choices, pawn_moves, count);
    }
    for (uint8_t i = 0; wins && i < count; ++i) {
        uint8_t from = make_move(choices[i]);

        moves[game.count++] = choices[i];
        wins = beats_every_reply();
        --game.count;
        unmake_move(choices[i], from);
    }
    return wins;
}

static Result replay(char *names) {
    position_reset();
    start = position;
    game.count = 0;
    for (const char *name = strtok(names, " \t\n"); name; name = strtok(NULL, " \t\n")) {
        Move move = move_named(name);

        require(result_so_far() == UNFINISHED && judge_move(move) == MOVE_LEGAL, "not legal");
        if (position.mover == engine_side && game.count >= OPENING_PLIES) {
            require(engine_choose(&game, level, seed) == move, "the engine now plays otherwise");
        }
        make_move(move);
        moves[game.count++] = move;
    }
    if (result_so_far() != UNFINISHED) {
        return result_so_far();
    }
    require(position.walls_left[OPPONENT(engine_side)] == 0 && beats_every_reply(),
            "stopped before the win was sure");
    return WON;
}

int main(void) {
    static uint16_t tallies[LEVEL_COUNT + 1][UNFINISHED];
    char row[MAX_CASE_LINE];

    require(fgets(row, sizeof row, stdin) != NULL, "no heading");
    while (fgets(row, sizeof row, stdin)) {
        char *rest = row;

        level = (uint8_t)strtoul(rest, &rest, 10);
        number = (uint16_t)strtoul(rest, &rest, 10);
        seed = (uint16_t)strtoul(rest, &rest, 10);
        engine_side = number % 2 ? RED : BLUE;
        require(level >= 1 && level <= LEVEL_COUNT, "no such level");
        ++tallies[level][replay(rest)];
    }
    for (level = 1; level <= LEVEL_COUNT; ++level) {
        const uint16_t *tally = tallies[level];

        if (tally[WON] || tally[DRAWN] || tally[LOST]) {
            printf("level %u: %u-%u-%u\n", level, tally[WON], tally[DRAWN], tally[LOST]);
        }
    }
    return EXIT_SUCCESS;
}
