#include "trainer/self_play.h"

#include "cli/random.h"
#include "quoridor/engine/engine.h"
#include "quoridor/rules/rules.h"

#define LEVEL 2

#define HANDICAP_ONE_IN       6
#define LEAST_HAND            4
#define OPENING_PLIES         8
#define OPENING_CHANCE_ONE_IN 5
#define CHANCE_ONE_IN         20

/* The rest of a game that has been settled for this many plies teaches nothing. */
#define SETTLED_PLIES 6

void start_game(const Game *game) {
    position_reset();
    position.walls_left[RED] = game->hands[RED];
    position.walls_left[BLUE] = game->hands[BLUE];
    position_settle();
}

Move chance_move(uint64_t *random) {
    Move legal[MAX_LEGAL_MOVES];
    uint8_t count = find_pawn_moves();

    if (count != 0 && random_below(random, 2) == 0) {
        return pawn_moves[random_below(random, count)];
    }
    count = list_legal_moves(legal);
    return legal[random_below(random, count)];
}

static void deal_hands(Game *game, uint64_t *random) {
    uint32_t shortfalls = random_below(random, HANDICAP_ONE_IN) ? 1 : WALLS_EACH - LEAST_HAND + 1;

    game->hands[RED] = (uint8_t)(WALLS_EACH - random_below(random, shortfalls));
    game->hands[BLUE] = (uint8_t)(WALLS_EACH - random_below(random, shortfalls));
}

static bool is_settled(uint8_t score) {
    return score >= SCORE_WON || score <= SCORE_LOST ||
           position.walls_left[RED] + position.walls_left[BLUE] == 0;
}

void play_itself(Game *game, uint64_t *random) {
    Move moves[MAX_GAME_PLIES];
    Position start;
    PlayedGame played = {&start, moves, 0};
    /* Half the games open as people's do, with both pawns walking to the middle. */
    uint32_t walked = random_below(random, 2) * random_below(random, OPENING_PLIES - 1);
    uint8_t settled = 0;

    deal_hands(game, random);
    start_game(game);
    start = position;
    while (winner() == NOBODY && played.count < MAX_GAME_PLIES && settled < SETTLED_PLIES &&
           count_occurrences(&played) < REPETITIONS_FOR_DRAW) {
        Move best = engine_choose(NULL, LEVEL, (uint16_t)random_below(random, UINT16_MAX));
        Move move = best;
        uint32_t one_in = played.count < OPENING_PLIES ? OPENING_CHANCE_ONE_IN : CHANCE_ONE_IN;

        if (played.count < walked) {
            move = (Move)(position.pawn[position.mover] +
                          direction_step[position.mover == RED ? NORTH : SOUTH]);
        } else if (random_below(random, one_in) == 0) {
            move = chance_move(random);
        }
        game->turns[played.count] = (Turn){move, engine_status.score, move != best};
        settled = is_settled(engine_status.score) ? (uint8_t)(settled + 1) : 0;
        moves[played.count++] = move;
        make_move(move);
    }
    game->length = (uint8_t)played.count;
}
