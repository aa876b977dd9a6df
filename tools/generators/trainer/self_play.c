#include "trainer/self_play.h"

#include "cli/random.h"
#include "playout/playout.h"
#include "quoridor/engine/engine.h"

/* Shallower games teach less, and so do deeper ones for the same time. */
#define LEVEL 4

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
    Playout playout;
    /* Half the games open as people's do, with both pawns walking to the middle. */
    uint32_t walked = random_below(random, 2) * random_below(random, OPENING_PLIES - 1);
    uint8_t settled = 0;

    deal_hands(game, random);
    start_game(game);
    playout_begin_here(&playout);
    while (playout_is_on(&playout, MAX_GAME_PLIES) && settled < SETTLED_PLIES) {
        Move best = engine_choose(NULL, LEVEL, (uint16_t)random_below(random, UINT16_MAX));
        Move move = best;
        uint32_t one_in =
            playout.game.count < OPENING_PLIES ? OPENING_CHANCE_ONE_IN : CHANCE_ONE_IN;

        if (playout.game.count < walked) {
            move = (Move)(position.pawn[position.mover] +
                          direction_step[position.mover == RED ? NORTH : SOUTH]);
        } else if (random_below(random, one_in) == 0) {
            move = chance_move(random);
        }
        game->turns[playout.game.count] = (Turn){move, engine_status.score, move != best};
        settled = is_settled(engine_status.score) ? (uint8_t)(settled + 1) : 0;
        playout_move(&playout, move);
    }
    game->length = (uint8_t)playout.game.count;
}
