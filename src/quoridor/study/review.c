#include "quoridor/study/review.h"

#include "quoridor/engine/deepen.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/position.h"
#include "shell/core/move_list.h"
#include "shell/core/thinking.h"

#define QUICK_LEVEL    2
#define CHECKING_LEVEL 3
#define CAREFUL_LEVEL  4

/* The time for careful searches, in slices of work: a sum to start with, and an income. */
#define FIRST_SLICES 90
#define SLICES_A_PLY 5

/* A smaller gain is within the error of a search. */
#define CLEAR_GAIN (SCORE_PER_STEP / 2)

uint16_t review_ply;
uint8_t review_scores[RECORD_MAX_PLIES + 1];
Move review_betters[RECORD_MAX_PLIES + 1];

static uint8_t fixed_level;
static int16_t slices_left;

static uint8_t played_score;
static uint8_t score;
static Move better;

static uint8_t search(uint8_t level) {
    engine_analyse(fixed_level ? fixed_level : level, NO_MOVE);
    if (!fixed_level) {
        slices_left = (int16_t)(slices_left - work_slices - 1);
    }
    return engine_status.depth ? engine_status.score : SCORE_LOST;
}

void review_begin(uint8_t level) {
    fixed_level = level;
    slices_left = FIRST_SLICES;
    review_ply = (uint16_t)(record.length + 1);
}

uint8_t review_weigh(Move move) {
    uint8_t from;
    uint8_t weight;

    from = make_move(move);
    weight = SCORE_WON;
    if (winner() == NOBODY) {
        weight = ENGINE_SCORE_FOR_OPPONENT(search(CHECKING_LEVEL));
    }
    unmake_move(move, from);
    return weight;
}

uint8_t review_played_score(uint16_t ply) {
    return ENGINE_SCORE_FOR_OPPONENT(review_scores[ply + 1]);
}

static bool is_clear_gain(void) {
    return better != record_next_move() && score >= played_score + CLEAR_GAIN &&
           engine_chance(score) > engine_chance(played_score);
}

/* The game's move is known by what followed it, so only the others are searched. */
static void find_other_move(void) {
    left_out_moves = record.moves + record_ply;
    left_out_count = 1;
    score = search(QUICK_LEVEL);
    if (!fixed_level && slices_left > 0 && engine_chance(score) >= engine_chance(played_score)) {
        score = search(CAREFUL_LEVEL);
    }
    left_out_count = 0;
    better = engine_status.best;
}

/* A search tends to overrate the move that it picks, so that move is tried on the board. */
static void check_other_move(void) {
    uint8_t weight;

    weight = review_weigh(better);
    if (weight < score) {
        score = (uint8_t)(fixed_level || weight <= SCORE_LOST ? weight : (weight + score) / 2);
    }
}

static void judge_move_played(void) {
    played_score = review_played_score(record_ply);
    if (engine_chance(played_score) <= (fixed_level ? 99 : 100 - MISTAKE_COST)) {
        find_other_move();
        if (is_clear_gain() && score < SCORE_WON &&
            (fixed_level || score >= played_score + 2 * CLEAR_GAIN)) {
            check_other_move();
        }
        if (is_clear_gain()) {
            return;
        }
    }
    better = NO_MOVE;
    score = played_score;
}

void review_step(void) {
    int16_t slices_before;

    slices_before = slices_left;
    record_seek((uint16_t)(review_ply - 1));
    better = NO_MOVE;
    if (winner() != NOBODY) {
        score = winner() == position.mover ? SCORE_WON : SCORE_LOST;
    } else if (record_is_at_end()) {
        score = search(CAREFUL_LEVEL);
    } else {
        judge_move_played();
    }
    if (thinking_is_stopped) {
        slices_left = slices_before; /* so that the review does not depend on the player's keys */
        return;
    }
    slices_left += SLICES_A_PLY;
    --review_ply;
    review_scores[review_ply] = score;
    review_betters[review_ply] = better;
}

uint8_t review_cost(uint16_t ply) {
    if (ply < review_ply || ply >= record.length) {
        return 0;
    }
    return (uint8_t)(engine_chance(review_scores[ply]) - engine_chance(review_played_score(ply)));
}

uint8_t review_gravity(uint16_t ply) {
    uint8_t cost;

    cost = review_cost(ply);
    return (uint8_t)((cost >= MISTAKE_COST) + (cost >= BLUNDER_COST));
}

const char *review_mark(uint16_t ply) {
    static const char marks[] = "??";

    return marks + 2 - review_gravity(ply);
}

uint8_t review_chance(uint8_t side, uint16_t ply) {
    uint8_t chance;

    chance = engine_chance(review_scores[ply]);
    return move_list_side(ply) == side ? chance : (uint8_t)(100 - chance);
}
