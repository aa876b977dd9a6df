/* One round of training. It plays until the file of games holds another GAMES, fits new weights to
 * all of them, and prints as weights.c whichever set the matches favour. */
#include <stdlib.h>
#include <string.h>

#include "quoridor/engine/engine.h"
#include "trainer/fit_network.h"
#include "trainer/fit_tables.h"
#include "trainer/self_play.h"
#include "trainer/trial.h"

#define DEFAULT_GAMES 180000
#define DEFAULT_FILE  "build/self-play.games"
#define LEAST_GAMES   40

#define GAMES_PER_OPENING 100 /* sizes the matches */

/* Weights that learn only to beat their parent can get worse against everyone else. So they must
 * also hold their own against an opponent that is blind to walls. */
#define SCORE_TO_WIN 0.515
#define BLIND_SLACK  0.02

bool engine_interrupted(void) {
    return false;
}

/* A round that was stopped is carried on: it ends at a whole number of rounds' games. */
static bool play_round(FILE *file, size_t round_size, uint64_t seed) {
    Game game;
    size_t count = 0;

    for (games_rewind(file); games_read(file, &game);) {
        ++count;
    }
    for (size_t end = (count / round_size + 1) * round_size; count < end;) {
        uint64_t random = seed << 48 ^ count << 20;

        play_itself(&game, &random);
        if (!games_append(file, &game)) {
            perror("writing a game");
            return false;
        }
        if (++count % 100 == 0 || count == end) {
            fprintf(stderr, "\rSelf-play: %zu of %zu games", count, end);
        }
    }
    fputc('\n', stderr);
    return true;
}

static bool fit(FILE *file, uint64_t random) {
    Samples samples;
    bool is_read = read_samples(&samples, file, &random);

    if (is_read) {
        fprintf(stderr, "Fitting to %zu positions\n", samples.count - samples.unseen);
        fprintf(stderr, "Squared error of the tables: %.5f\n", fit_tables(&samples));
        fprintf(stderr, "With the network: %.5f\n", fit_network(&samples, &random));
    }
    free(samples.all);
    return is_read;
}

static double report_trial(const char *title, const Knowledge *first, const Knowledge *second,
                           uint32_t openings) {
    double score = play_trial(first, second, openings);

    fprintf(stderr, "%s: %.1f%% of %u games\n", title, 100 * score, 2 * openings);
    return score;
}

static bool takes_over(const Knowledge *challenger, const Knowledge *holder, uint32_t openings) {
    Knowledge blind = *holder;

    memset(blind.network, 0, sizeof blind.network);
    if (report_trial("New against old", challenger, holder, openings) < SCORE_TO_WIN) {
        return false;
    }

    double to_match = report_trial("Old against the tables alone", holder, &blind, openings);

    return report_trial("New against the tables alone", challenger, &blind, openings) >=
           to_match - BLIND_SLACK;
}

static bool read_number(const char *text, uint64_t *number) {
    *number = strtoull(text, NULL, 10);
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0';
}

int main(int argc, char **argv) {
    Knowledge holder;
    Knowledge challenger;
    uint64_t seed = 1;
    uint64_t games = DEFAULT_GAMES;

    if (argc > 4 || (argc > 1 && !read_number(argv[1], &seed)) ||
        (argc > 2 && !read_number(argv[2], &games)) || games < LEAST_GAMES) {
        fprintf(stderr,
                "usage: corridor-tuner [SEED [GAMES [FILE]]]\n"
                "SEED is a whole number, and GAMES one of at least %d\n",
                LEAST_GAMES);
        return EXIT_FAILURE;
    }

    FILE *file = games_open(argc > 3 ? argv[3] : DEFAULT_FILE);

    knowledge_take(&holder);
    if (file == NULL || !play_round(file, games, seed) || !fit(file, seed)) {
        return EXIT_FAILURE;
    }
    fclose(file);
    knowledge_take(&challenger);

    bool wins = takes_over(&challenger, &holder, (uint32_t)(games / GAMES_PER_OPENING) + 1);

    fputs(wins ? "The new weights take over.\n" : "The weights stay as they are.\n", stderr);
    knowledge_print(wins ? &challenger : &holder);
    return EXIT_SUCCESS;
}
