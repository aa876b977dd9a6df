#include "trainer/fit_network.h"

#include <math.h>
#include <string.h>

#include "cli/random.h"
#include "trainer/adam.h"
#include "trainer/fit_tables.h"

#define PASSES 12
#define RATE   0.5F

/* The tables go on learning beside the network. They also answer a little for their own error,
 * since the search judges most walls by them alone. */
#define TABLE_RATE      0.1F
#define TABLE_OWN_SHARE 0.1F

/* The last part of a fit sees the weights as the bytes that they will be. */
#define ROUNDED_SHARE 0.25F

/* A unit beyond a signed byte would wrap round, so one that comes near is pushed back. */
#define SAFE_LEVEL     96.0F
#define EXCESS_PENALTY 0.002F

/* The weights start at random, within this of 0. */
#define SPREAD 4

#define FITTED_WEIGHTS (ROW_BLANK * UNIT_COUNT)

/* A weight for each unit, as a vector: the fit is several times quicker than with loops. */
typedef float Row __attribute__((vector_size(UNIT_COUNT * sizeof(float)), aligned(sizeof(float))));
typedef int32_t Mask __attribute__((vector_size(sizeof(Row))));
/* By the sign bit, since gcc compares such wide vectors one element at a time. */
#define POSITIVE_PART(row) ((Row)((Mask)(row) & ~((Mask)(row) >> 31)))

typedef struct {
    uint16_t rows[MAX_WALLS + PAWN_ROWS];
    uint8_t row_count;
    Row units;
} PawnView;

static _Alignas(sizeof(Row)) Parameters network;
static _Alignas(sizeof(Row)) float rounded[FITTED_WEIGHTS];
static const float *in_use;
static uint8_t wall_rows[VIEW_COUNT][MOVE_COUNT];

static const Row unit_sign = {1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1};

/* A route that ends on the middle file may be seen either way round. */
static void select_rows(PawnView *pawn, const Sample *sample, uint8_t side, bool may_mirror) {
    uint8_t view = sample->views[side];

    memcpy(pawn->rows, sample->rows[side], sizeof sample->rows[side]);
    if (may_mirror && pawn->rows[3] >= ROWS_EXIT + (EXIT_FILES - 1) * HAND_SIZES) {
        view ^= VIEW_MIRRORED;
        pawn->rows[0] =
            (uint16_t)(ROWS_SQUARE + mirrored_move((Move)(pawn->rows[0] - ROWS_SQUARE)));
    }
    for (uint8_t i = 0; i < sample->wall_count; ++i) {
        pawn->rows[PAWN_ROWS + i] = wall_rows[view][sample->walls[i]];
    }
    pawn->row_count = (uint8_t)(PAWN_ROWS + sample->wall_count);
}

/* In points, as run_network works them out. */
static float judge_pawn(PawnView *pawn) {
    Row units = {0};
    float worth = 0;

    for (uint8_t i = 0; i < pawn->row_count; ++i) {
        units += ((const Row *)in_use)[pawn->rows[i]];
    }
    pawn->units = units;
    units = POSITIVE_PART(units);
    units *= units * unit_sign;
    for (size_t unit = 0; unit < UNIT_COUNT; ++unit) {
        worth += units[unit];
    }
    return worth / (2 * SQUARE_DIVISOR);
}

static float find_error(const Sample *sample, PawnView *pawns, bool may_mirror) {
    select_rows(&pawns[0], sample, 0, may_mirror);
    select_rows(&pawns[1], sample, 1, may_mirror);
    return chance_of_score(table_score(sample) + judge_pawn(&pawns[0]) - judge_pawn(&pawns[1])) -
           sample->chance;
}

static void blame_pawn(const PawnView *pawn, float error) {
    Row excess = POSITIVE_PART(pawn->units - SAFE_LEVEL) - POSITIVE_PART(-pawn->units - SAFE_LEVEL);
    Row slopes = POSITIVE_PART(pawn->units) * unit_sign * (error * 2 / SQUARE_DIVISOR) +
                 excess * EXCESS_PENALTY;

    for (uint8_t i = 0; i < pawn->row_count; ++i) {
        ((Row *)network.gradient)[pawn->rows[i]] += slopes;
    }
}

static void learn(const Sample *sample, bool may_mirror) {
    PawnView pawns[2];
    float error = find_error(sample, pawns, may_mirror);
    float own_error = chance_of_score(table_score(sample)) - sample->chance;

    blame_pawn(&pawns[0], error);
    blame_pawn(&pawns[1], -error);
    blame_tables(sample, error + TABLE_OWN_SHARE * own_error);
}

static void round_weights(void) {
    round_tables();
    for (size_t i = 0; i < FITTED_WEIGHTS; ++i) {
        rounded[i] = rintf(CLAMP(network.value[i], -INT8_MAX, INT8_MAX));
    }
    in_use = rounded;
}

static void begin(uint64_t *random) {
    for (uint8_t view = 0; view < VIEW_COUNT; ++view) {
        for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
            wall_rows[view][wall] = wall_row(wall, view);
        }
    }
    for (size_t i = 0; i < FITTED_WEIGHTS; ++i) {
        network.value[i] = (float)random_below(random, 2 * SPREAD + 1) - SPREAD;
        network.mean_square[i] = 1;
    }
    in_use = network.value;
}

float fit_network(const Samples *samples, uint64_t *random) {
    size_t seen = samples->count - samples->unseen;
    size_t batches = PASSES * seen / BATCH_SIZE + 1;
    size_t next = 0;
    PawnView pawns[2];
    double squares = 0;

    begin(random);
    for (size_t batch = 0; batch < batches; ++batch) {
        float left = (float)(batches - batch) / (float)batches;

        if (left < ROUNDED_SHARE) {
            round_weights();
        }
        for (size_t i = 0; i < BATCH_SIZE; ++i, next = next + 1 == seen ? 0 : next + 1) {
            learn(&samples->all[samples->unseen + next], random_below(random, 2));
        }
        step_tables(left < ROUNDED_SHARE ? 0 : TABLE_RATE * left);
        adam_step(&network, FITTED_WEIGHTS, RATE * left);
    }
    round_weights();
    for (size_t i = 0; i < FITTED_WEIGHTS; ++i) {
        network_weights[i] = (uint8_t)(rounded[i] + (rounded[i] < 0 ? UINT8_MAX : 0));
    }
    for (size_t i = 0; i < samples->unseen; ++i) {
        squares += pow(find_error(&samples->all[i], pawns, false), 2);
    }
    return (float)(squares / (double)samples->unseen);
}
