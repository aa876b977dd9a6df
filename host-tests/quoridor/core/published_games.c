/* published-games WON-DRAWN-LOST < cases/published-games.tsv
 * Replays the published match. Fails if the engine would now play any move differently, or if the
 * games do not add up to that result. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "playout/playout.h"
#include "quoridor/core/rule_cases.h"
#include "quoridor/engine/engine.h"

/* As corridor-match has it. */
#define OPENING_PLIES 4

typedef enum {
    WON,
    DRAWN,
    LOST,
    UNFINISHED
} Result;

static Playout playout;

static uint8_t level;
static uint16_t number;
static uint16_t seed;
static uint8_t engine_side;

bool engine_interrupted(void) {
    return false;
}

static void require(bool is_so, const char *otherwise) {
    if (!is_so) {
        fprintf(stderr, "level %u, game %u, ply %u: %s\n", level, number, playout.game.count + 1,
                otherwise);
        exit(EXIT_FAILURE);
    }
}

static Result result_so_far(void) {
    if (winner() != NOBODY) {
        return winner() == engine_side ? WON : LOST;
    }
    return playout_is_on(&playout, PLAYOUT_MAX_PLIES) ? UNFINISHED : DRAWN;
}

static Result replay(char *names) {
    playout_begin(&playout);
    for (const char *name = strtok(names, " \t\n"); name; name = strtok(NULL, " \t\n")) {
        Move move = move_named(name);

        require(result_so_far() == UNFINISHED && judge_move(move) == MOVE_LEGAL, "not legal");
        if (position.mover == engine_side && playout.game.count >= OPENING_PLIES) {
            require(engine_choose(&playout.game, level, seed) == move,
                    "the engine now plays otherwise");
        }
        playout_move(&playout, move);
    }
    require(result_so_far() != UNFINISHED, "not played out");
    return result_so_far();
}

int main(int argc, char **argv) {
    static uint16_t tally[UNFINISHED];
    char row[MAX_CASE_LINE];
    char result[sizeof "65535-65535-65535"];

    require(argc == 2 && fgets(row, sizeof row, stdin) != NULL, "needs a result and a heading");
    while (fgets(row, sizeof row, stdin)) {
        char *rest = row;
        uint16_t last = number;

        level = (uint8_t)strtoul(rest, &rest, 10);
        number = (uint16_t)strtoul(rest, &rest, 10);
        seed = (uint16_t)strtoul(rest, &rest, 10);
        engine_side = number % 2 ? RED : BLUE;
        require(level >= 1 && level <= LEVEL_COUNT, "no such level");
        require(number == last + 1, "a game is missing");
        ++tally[replay(rest)];
    }
    snprintf(result, sizeof result, "%u-%u-%u", tally[WON], tally[DRAWN], tally[LOST]);
    printf("won-drawn-lost: %s\n", result);
    require(strcmp(result, argv[1]) == 0, "that is not the published result");
    return EXIT_SUCCESS;
}
