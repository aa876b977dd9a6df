/* A's share of the points, a draw counting half. */
#ifndef MATCH_SCORE_H
#define MATCH_SCORE_H

typedef struct {
    unsigned wins[2]; /* of A and of B, forfeits included */
    unsigned draws;
    unsigned forfeits;
} Score;

typedef struct {
    double share;
    double low;
    double high;
} Estimate;

unsigned score_games(const Score *score);

/* With Wilson's 95% interval, which stays sound for few games and lopsided scores. There must be
 * at least one game. */
Estimate score_estimate(const Score *score);

#endif
