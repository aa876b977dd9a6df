/* The C twin of evaluate.s. */
#include "quoridor/engine/evaluate.h"

#include "quoridor/engine/node.h"
#include "quoridor/engine/status.h"

static const uint8_t hand_class[HAND_SIZES] = {0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3};

static int16_t clamp(int16_t value, int16_t least, int16_t most) {
    if (value < least) {
        return least;
    }
    if (value > most) {
        return most;
    }
    return value;
}

static uint8_t hand(uint8_t player) {
    return (uint8_t)clamp(position.walls_left[player], 0, HAND_SIZES - 1);
}

static uint8_t distance_column(uint8_t distance) {
    return (uint8_t)(clamp(distance, 1, ROW_LENGTH) - 1);
}

static int16_t lead(void) {
    return (int16_t)(other_distance[ply] - own_distance[ply]);
}

void find_terms(uint16_t *terms) {
    uint8_t own = position.mover;
    uint8_t other = OPPONENT(own);
    uint8_t own_class = hand_class[hand(own)];
    uint8_t other_class = hand_class[hand(other)];
    uint8_t classes = (uint8_t)(own_class * HAND_CLASSES + other_class);
    uint8_t lead_column = (uint8_t)clamp((int16_t)(lead() + LEAD_ZERO), 0, ROW_LENGTH - 1);

    terms[0] = (uint16_t)(WEIGHTS_LEAD + classes * ROW_LENGTH + lead_column);
    terms[1] = (uint16_t)(WEIGHTS_OWN_DISTANCE + other_class * ROW_LENGTH +
                          distance_column(own_distance[ply]));
    terms[2] = (uint16_t)(WEIGHTS_OTHER_DISTANCE + own_class * ROW_LENGTH +
                          distance_column(other_distance[ply]));
    terms[3] = (uint16_t)(WEIGHTS_OWN_RANK + other_class * RANK_COUNT + ranks_gone(own));
    terms[4] = (uint16_t)(WEIGHTS_OTHER_RANK + own_class * RANK_COUNT + ranks_gone(other));
    terms[5] = (uint16_t)(WEIGHTS_HANDS + hand(own) * HAND_SIZES + hand(other));
}

uint8_t evaluate(void) {
    uint16_t terms[TERM_COUNT];
    int16_t sum = -TERM_COUNT * WEIGHT_ZERO;
    uint8_t i;

    find_terms(terms);
    for (i = 0; i < TERM_COUNT; ++i) {
        sum = (int16_t)(sum + weights[terms[i]]);
    }
    sum = clamp(sum, -MAX_TABLE_SCORE, MAX_TABLE_SCORE);
    return (uint8_t)(SCORE_EVEN + sum + clamp(lead(), -MAX_LEAD_SCORE, MAX_LEAD_SCORE));
}

uint8_t evaluate_wall(void) {
    uint8_t mover = position.mover;
    uint8_t score;

    --position.walls_left[mover];
    position.mover = OPPONENT(mover);
    ++ply;
    score = evaluate();
    --ply;
    position.mover = mover;
    ++position.walls_left[mover];
    return ENGINE_SCORE_FOR_OPPONENT(score);
}
