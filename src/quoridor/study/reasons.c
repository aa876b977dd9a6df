#include "quoridor/study/reasons.h"

#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/study/review.h"
#include "quoridor/study/words.h"

#define PLAYED      facts[0]
#define BETTER      facts[1]
#define MOVER       facts[2]
#define OTHER       facts[3]
#define REPLY       facts[4] /* the best answer to the move played */
#define REPLY_GAIN  facts[5]
#define BETTER_GAIN facts[6]
#define PLAYED_GAIN facts[7]

/* The steps that a move saves its pawn, or a wall adds to the other's route; 0 if it is illegal. */
static uint8_t gain_of(Move move) {
    int8_t gain;
    uint8_t side;

    if (judge_move(move) != MOVE_LEGAL) {
        return 0;
    }
    side = position.mover;
    if (IS_WALL(move)) {
        side = OPPONENT(side);
        gain = (int8_t)(preview_distance(move, side) - shortest_distance(side));
    } else {
        gain = (int8_t)(shortest_distance(side) - preview_step(side, move));
    }
    return gain < 0 ? 0 : (uint8_t)gain;
}

static uint8_t reply_gain_after(Move move) {
    uint8_t from;
    uint8_t gain;

    from = make_move(move);
    gain = gain_of(REPLY);
    unmake_move(move, from);
    return gain;
}

static const char *fault(bool is_reply_stopped) {
    if (is_reply_stopped) {
        return IS_WALL(REPLY) ? "@0 allows @4,\nwhich costs\n$2 #5 steps.\n"
                              : "@0 lets $3\njump to @4.\n";
    }
    if (PLAYED_GAIN) {
        return IS_WALL(PLAYED) ? "@0 uses a wall\nto add #7 to\n$3's steps.\n" : "";
    }
    return IS_WALL(PLAYED) ? "@0 wastes a\nwall: it costs\n$3 no step.\n"
                           : "@0 gets $2\nno nearer home.\n";
}

static const char *merit(bool is_reply_stopped) {
    if (PLAYED_GAIN >= BETTER_GAIN && IS_WALL(PLAYED) == IS_WALL(BETTER)) {
        BETTER_GAIN = 0; /* the steps are not the difference */
    }
    if (BETTER_GAIN > 1) {
        /* A wall that touches nothing is walked round in two steps. */
        return !IS_WALL(BETTER)  ? "@1 jumps, and\ngains #6 steps.\n"
               : BETTER_GAIN > 2 ? "@1 closes a\ngap, and costs\n$3 #6 steps.\n"
                                 : "@1 costs $3\n2 steps.\n";
    }
    if (is_reply_stopped) {
        return "@1 guards\nagainst that.\n";
    }
    if (BETTER_GAIN) {
        return IS_WALL(BETTER) ? "@1 costs $3\na step.\n" : "@1 is a step\nnearer home.\n";
    }
    return "@1 gains no\nextra step yet,\nbut pays later.\n";
}

void reasons_draw(void) {
    bool is_reply_stopped;

    PLAYED = record_next_move();
    BETTER = review_betters[record_ply];
    MOVER = position.mover;
    OTHER = OPPONENT(MOVER);
    REPLY = review_betters[record_ply + 1];
    if (REPLY == NO_MOVE && record_ply + 1 != record.length) {
        REPLY = record.moves[record_ply + 1];
    }
    REPLY_GAIN = reply_gain_after(PLAYED);
    PLAYED_GAIN = gain_of(PLAYED);
    BETTER_GAIN = gain_of(BETTER);
    is_reply_stopped = REPLY_GAIN > 1 && reply_gain_after(BETTER) < REPLY_GAIN;
    words_draw(fault(is_reply_stopped));
    words_draw(merit(is_reply_stopped));
}
