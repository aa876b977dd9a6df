/* corridor-tuner [SEED] fits the evaluation to self-play, from a first guess, and plays the result
 * against the engine's own weights. It prints the stronger of the two as weights.c. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/engine/engine.h"
#include "tuner/fit.h"
#include "tuner/trial.h"

/* Each round plays with the last one's weights, and fits its own games and the last one's. */
static const struct {
    uint8_t level;
    uint16_t games;
} rounds[] = {{2, 1000}, {2, 1500}, {2, 3500}};

#define ROUND_COUNT (sizeof rounds / sizeof rounds[0])

/* Fits that predict equally well differ in play by several points, so a match decides. The margin
 * is about two standard errors. */
#define TRIAL_LEVEL    3
#define TRIAL_OPENINGS 500
#define SCORE_TO_WIN   0.53

bool engine_interrupted(void) {
    return false;
}

static void print_table(const char *title, uint16_t first, uint16_t end, uint16_t row_length) {
    printf("    /* %s */\n", title);
    for (uint16_t row = first; row < end; row = (uint16_t)(row + row_length)) {
        printf("   ");
        for (uint16_t i = 0; i < row_length; ++i) {
            printf(" %3u,", weights[row + i]);
        }
        printf("\n");
    }
}

static void print_weights(void) {
    printf("/* Made by `make weights`. */\n#include \"quoridor/engine/weights.h\"\n\n"
           "/* clang-format off */\nuint8_t weights[WEIGHT_COUNT] = {\n");
    print_table("Lead", WEIGHTS_LEAD, WEIGHTS_OWN_DISTANCE, ROW_LENGTH);
    print_table("Own distance", WEIGHTS_OWN_DISTANCE, WEIGHTS_OTHER_DISTANCE, ROW_LENGTH);
    print_table("Other distance", WEIGHTS_OTHER_DISTANCE, WEIGHTS_OWN_RANK, ROW_LENGTH);
    print_table("Own rank", WEIGHTS_OWN_RANK, WEIGHTS_OTHER_RANK, RANK_COUNT);
    print_table("Other rank", WEIGHTS_OTHER_RANK, WEIGHTS_HANDS, RANK_COUNT);
    print_table("Hands", WEIGHTS_HANDS, WEIGHT_COUNT, HAND_SIZES);
    printf("};\n/* clang-format on */\n");
}

static bool fit_to_self_play(uint64_t random) {
    size_t games = 0;
    size_t count = 0;
    size_t last_round = 0;

    for (size_t round = 0; round < ROUND_COUNT; ++round) {
        games += rounds[round].games;
    }
    Sample *samples = calloc(games * MAX_GAME_PLIES, sizeof *samples);
    if (samples == NULL) {
        return false;
    }
    guess_weights();
    for (size_t round = 0; round < ROUND_COUNT; ++round) {
        size_t this_round = count;

        for (uint16_t game = 0; game < rounds[round].games; ++game) {
            count += sample_game(rounds[round].level, &random, samples + count);
        }
        fprintf(stderr, "round %zu of %zu: %zu positions, log loss %.4f\n", round + 1, ROUND_COUNT,
                count - last_round, fit_weights(samples + last_round, count - last_round));
        last_round = this_round;
    }
    free(samples);
    return true;
}

int main(int argc, char **argv) {
    uint8_t holder[WEIGHT_COUNT];
    uint8_t challenger[WEIGHT_COUNT];
    const char *seed = argc > 1 ? argv[1] : "1";

    if (argc > 2 || *seed == '\0' || seed[strspn(seed, "0123456789")] != '\0') {
        fputs("usage: corridor-tuner [SEED], where SEED is a whole number\n", stderr);
        return EXIT_FAILURE;
    }
    memcpy(holder, weights, WEIGHT_COUNT);
    if (!fit_to_self_play(strtoull(seed, NULL, 10))) {
        fputs("corridor-tuner: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    memcpy(challenger, weights, WEIGHT_COUNT);

    double score = play_trial(challenger, holder, TRIAL_LEVEL, TRIAL_OPENINGS);
    bool wins = score >= SCORE_TO_WIN;

    fprintf(stderr, "The new fit scored %.1f%% in %u games: %s.\n", 100 * score, 2 * TRIAL_OPENINGS,
            wins ? "it takes over" : "the weights stay as they are");
    memcpy(weights, wins ? challenger : holder, WEIGHT_COUNT);
    print_weights();
    return EXIT_SUCCESS;
}
