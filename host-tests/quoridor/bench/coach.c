/* Holds the C64's review to a deep one, over games in the last column of a table on standard input.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/study/review.h"
#include "shell/core/move_list.h"
#include "shell/core/thinking.h"

#define DEEP_LEVEL 7
#define COSTLY     20
#define GOOD       5 /* a good move costs less */

bool thinking_is_stopped;

static unsigned costly, found, marks, good_marks, blunders, good_blunders;

bool engine_interrupted(void) {
    return false;
}

uint8_t move_list_side(uint16_t at) {
    return at & 1;
}

static void review(uint8_t level) {
    for (review_begin(level); review_ply; review_step()) {
    }
}

static void compare_reviews(void) {
    uint8_t deep_costs[RECORD_MAX_PLIES] = {0};

    review(DEEP_LEVEL);
    for (uint16_t ply = 0; ply < record.length; ++ply) {
        deep_costs[ply] = review_cost(ply);
    }
    review(REVIEW_IN_A_MINUTE);
    for (uint16_t ply = 0; ply < record.length; ++ply) {
        if (deep_costs[ply] >= COSTLY) {
            ++costly;
            found += review_gravity(ply) != 0;
        }
        if (review_gravity(ply)) {
            ++marks;
            good_marks += deep_costs[ply] < GOOD;
        }
        if (review_cost(ply) >= BLUNDER_COST) {
            ++blunders;
            good_blunders += deep_costs[ply] < GOOD;
        }
    }
}

static bool read_moves(char *words) {
    record_clear();
    for (const char *word = strtok(words, " \t\r\n"); word; word = strtok(NULL, " \t\r\n")) {
        if (record_is_full() || game_refusal(move_from_text(word))) {
            return false;
        }
        record_add(move_from_text(word));
    }
    return true;
}

int main(void) {
    static char line[4096];
    unsigned games = 0;

    for (bool is_heading = true; fgets(line, sizeof line, stdin); is_heading = false) {
        char *moves = strrchr(line, '\t');

        if (is_heading) {
            continue;
        }
        ++games;
        if (!read_moves(moves ? moves : line)) {
            fprintf(stderr, "game %u is not legal\n", games);
            return EXIT_FAILURE;
        }
        compare_reviews();
    }
    printf("%u games: the review marks %u of the %u moves that cost %d points or more;\n"
           "%u of its %u blunders, and %u of all its %u marks, cost under %d\n",
           games, found, costly, COSTLY, good_blunders, blunders, good_marks, marks, GOOD);
    return games ? EXIT_SUCCESS : EXIT_FAILURE;
}
