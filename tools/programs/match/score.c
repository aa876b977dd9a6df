#include "match/score.h"

#include <math.h>

#define Z_95 1.959964

unsigned score_games(const Score *score) {
    return score->wins[0] + score->wins[1] + score->draws;
}

Estimate score_estimate(const Score *score) {
    double games = score_games(score);
    double share = (score->wins[0] + score->draws / 2.0) / games;
    double spread = Z_95 * Z_95 / games;
    double centre = (share + spread / 2) / (1 + spread);
    double margin = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);

    return (Estimate){share, fmax(0, centre - margin), fmin(1, centre + margin)};
}
