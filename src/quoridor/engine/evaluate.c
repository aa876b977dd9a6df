/* The C twin of evaluate.s. */
#include "quoridor/engine/evaluate.h"

#include "quoridor/engine/network.h"
#include "quoridor/engine/status.h"

uint8_t correction[PLY_COUNT];
bool is_judged[PLY_COUNT];

static const uint8_t hand_class[HAND_SIZES] = {0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3};

static int16_t lead(void) {
    return (int16_t)(other_distance[ply] - own_distance[ply]);
}

void find_terms(uint16_t *terms) {
    uint8_t own = position.mover;
    uint8_t other = OPPONENT(own);
    uint8_t own_class = hand_class[HAND_COLUMN(own)];
    uint8_t other_class = hand_class[HAND_COLUMN(other)];
    uint8_t classes = (uint8_t)(own_class * HAND_CLASSES + other_class);
    uint8_t lead_column = (uint8_t)CLAMP(lead() + LEAD_ZERO, 0, ROW_LENGTH - 1);

    terms[0] = (uint16_t)(WEIGHTS_LEAD + classes * ROW_LENGTH + lead_column);
    terms[1] = (uint16_t)(WEIGHTS_OWN_DISTANCE + other_class * ROW_LENGTH +
                          DISTANCE_COLUMN(own_distance[ply]));
    terms[2] = (uint16_t)(WEIGHTS_OTHER_DISTANCE + own_class * ROW_LENGTH +
                          DISTANCE_COLUMN(other_distance[ply]));
    terms[3] = (uint16_t)(WEIGHTS_OWN_RANK + other_class * RANK_COUNT +
                          STEPS_MADE(own, position.pawn[own]));
    terms[4] = (uint16_t)(WEIGHTS_OTHER_RANK + own_class * RANK_COUNT +
                          STEPS_MADE(other, position.pawn[other]));
    terms[5] = (uint16_t)(WEIGHTS_HANDS + HAND_COLUMN(own) * HAND_SIZES + HAND_COLUMN(other));
}

static uint8_t corrected_score(int16_t sum) {
    uint16_t terms[TERM_COUNT];
    uint8_t i;

    find_terms(terms);
    for (i = 0; i < TERM_COUNT; ++i) {
        sum = (int16_t)(sum + weights[terms[i]] - WEIGHT_ZERO);
    }
    return (uint8_t)(SCORE_EVEN + CLAMP(sum, -MAX_TABLE_SCORE, MAX_TABLE_SCORE) +
                     CLAMP(lead(), -MAX_LEAD_SCORE, MAX_LEAD_SCORE));
}

static int16_t find_correction(void) {
    if (!is_judged[ply]) {
        uint8_t found = run_network();

        correction[ply] = found;
        is_judged[ply] = true;
    }
    return (int16_t)(correction[ply] - SCORE_EVEN);
}

uint8_t evaluate(void) {
    return corrected_score(find_correction());
}

uint8_t evaluate_within(uint8_t low, uint8_t high) {
    uint8_t guess = ENGINE_SCORE_FOR_OPPONENT(correction[ply - 1]);

    if (!is_judged[ply] && guess != 0) {
        correction[ply] = guess;
        guess = corrected_score((int16_t)(guess - SCORE_EVEN));
        if (guess - GUESS_MARGIN >= high) {
            return (uint8_t)(guess - GUESS_MARGIN);
        }
        if (guess + GUESS_MARGIN <= low) {
            return (uint8_t)(guess + GUESS_MARGIN);
        }
    }
    return evaluate();
}

uint8_t evaluate_wall(void) {
    int16_t hope = (int16_t)(find_correction() + WALL_MARGIN);
    uint8_t mover = position.mover;
    uint8_t score;

    --position.walls_left[mover];
    position.mover = OPPONENT(mover);
    ++ply;
    score = corrected_score((int16_t)-hope);
    --ply;
    position.mover = mover;
    ++position.walls_left[mover];
    return ENGINE_SCORE_FOR_OPPONENT(score);
}
