#include "trainer/samples.h"

#include <math.h>
#include <stdlib.h>

#include "cli/random.h"
#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/node.h"
#include "quoridor/engine/status.h"
#include "quoridor/rules/rules.h"
#include "trainer/self_play.h"

/* A label is the search's own score blended with the label that follows (temporal differences).
 * This is the share of what follows. */
#define LAMBDA 0.7F

#define UNSEEN_ONE_IN 32

float chance_of_score(float above_even) {
    return 1 / (1 + expf(-above_even / SCORE_PER_LOGIT));
}

static void describe(Sample *sample) {
    node_set_root();
    find_terms(sample->terms);
    sample->views[0] = find_pawn_rows(position.mover, sample->rows[0]);
    sample->views[1] = find_pawn_rows(OPPONENT(position.mover), sample->rows[1]);
    sample->lead_score =
        (int8_t)CLAMP(other_distance[0] - own_distance[0], -MAX_LEAD_SCORE, MAX_LEAD_SCORE);
}

static void label(const Game *game, Sample *samples) {
    float following = 0;

    for (uint8_t i = game->length; i-- != 0;) {
        const Turn *turn = &game->turns[i];
        float share = turn->was_chance || i + 1 == game->length ? 0 : LAMBDA;
        float searched = chance_of_score((float)(turn->score - SCORE_EVEN));

        following = (1 - share) * searched + share * (1 - following);
        samples[i].chance = following;
    }
}

static bool sample_game(const Game *game, Sample *samples) {
    Sample sample = {0};

    if (game->hands[RED] > WALLS_EACH || game->hands[BLUE] > WALLS_EACH) {
        return false;
    }
    start_game(game);
    for (uint8_t i = 0; i < game->length; ++i) {
        Move move = game->turns[i].move;

        if (judge_move(move) != MOVE_LEGAL) {
            return false;
        }
        describe(&sample);
        samples[i] = sample;
        if (IS_WALL(move)) {
            sample.walls[sample.wall_count++] = move;
        }
        make_move(move);
    }
    label(game, samples);
    return true;
}

static void shuffle(Sample *samples, size_t count, uint64_t *random) {
    for (; count > 1; --count) {
        Sample *other = &samples[random_below(random, (uint32_t)count)];
        Sample last = samples[count - 1];

        samples[count - 1] = *other;
        *other = last;
    }
}

bool read_samples(Samples *samples, FILE *games, uint64_t *random) {
    Game game;
    size_t game_count = 0;

    *samples = (Samples){0};
    for (games_rewind(games); games_read(games, &game); ++game_count) {
        samples->count += game.length;
        samples->unseen += game_count % UNSEEN_ONE_IN == 1 ? game.length : 0;
    }
    samples->all = calloc(samples->count + 1, sizeof(Sample));
    if (samples->all == NULL) {
        perror("the positions");
        return false;
    }

    Sample *seen = samples->all + samples->unseen;
    Sample *unseen = samples->all;

    games_rewind(games);
    for (size_t i = 0; i < game_count; ++i) {
        Sample **next = i % UNSEEN_ONE_IN == 1 ? &unseen : &seen;

        if (!games_read(games, &game) || !sample_game(&game, *next)) {
            fprintf(stderr, "self-play game %zu is damaged\n", i + 1);
            return false;
        }
        *next += game.length;
    }
    shuffle(samples->all + samples->unseen, samples->count - samples->unseen, random);
    return true;
}
