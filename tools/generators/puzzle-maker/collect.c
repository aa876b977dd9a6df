#include "puzzle-maker/collect.h"

#include <stdio.h>

#include "playout/playout.h"
#include "puzzle-maker/traits.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/position_text.h"

#define MAX_GAME_PLIES 160
#define LEVEL          2

/* Games with fewer walls leave boards that a beginner can read. */
#define FEWEST_WALLS_EACH   5
#define FEWEST_WALLS_PLACED 3

/* Beyond these a solution is too long for a person, or a proof too slow to find. */
#define LONGEST_ROUTE         8
#define LONGEST_GUARDED_ROUTE 5
#define SEARCH_ALLOWANCE      100000
#define DEEP_GAME_INTERVAL    5

static uint32_t game_number;

bool engine_interrupted(void) {
    return false;
}

void print_find(uint32_t game) {
    char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    printf("%u %s\n", game, text);
}

void play_on(uint8_t level, uint32_t game, void (*examine)(uint32_t game)) {
    Playout playout;

    for (playout_begin_here(&playout); playout_is_on(&playout, MAX_GAME_PLIES);) {
        Move move = engine_choose(&playout.game, level, (uint16_t)game);

        if (examine) {
            examine(game);
        }
        playout_move(&playout, move);
    }
}

/* Cuts the hands down to these, prints the position if it is a puzzle with something to think
 * about, and says whether the mover wins it. False too if the hands are not that full. */
static bool wins_with(uint8_t own_walls, uint8_t other_walls) {
    Position played = position;
    uint8_t *own = &position.walls_left[position.mover];
    uint8_t *other = &position.walls_left[OPPONENT(position.mover)];
    Proof proof;

    if (*own < own_walls || *other < other_walls) {
        return false;
    }
    *own = own_walls;
    *other = other_walls;
    position_settle();
    search_allowance = SEARCH_ALLOWANCE;
    proof = prove_puzzle();
    if (proof.result == PROOF_SOUND && (IS_WALL(proof.line[0]) || traits_of(&proof).rivals)) {
        print_find(game_number);
    }
    position = played;
    return proof.length != 0;
}

/* Starting from the bare race, gives a wall to whichever side needs one. A second wall makes a
 * proof twenty times slower, so it is tried in few games unless a guard may be found. */
static void examine_position(uint32_t game) {
    bool is_deep = game % DEEP_GAME_INTERVAL == 0;
    uint8_t distance = shortest_distance(position.mover);
    bool may_guard =
        distance <= LONGEST_GUARDED_ROUTE && distance < shortest_distance(OPPONENT(position.mover));

    if (walls_on_board() < FEWEST_WALLS_PLACED || shortest_distance(RED) > LONGEST_ROUTE ||
        shortest_distance(BLUE) > LONGEST_ROUTE) {
        return;
    }
    if (wins_with(0, 0)) {
        if (!wins_with(0, 1) && (is_deep || may_guard)) {
            wins_with(1, 1);
        }
    } else if (!wins_with(1, 0) && is_deep) {
        wins_with(2, 0);
    }
}

void collect_from_game(uint32_t game) {
    game_number = game;
    position_reset();
    position.walls_left[RED] = position.walls_left[BLUE] =
        (uint8_t)(FEWEST_WALLS_EACH + game % (WALLS_EACH - FEWEST_WALLS_EACH + 1));
    position_settle();
    play_on(LEVEL, game, examine_position);
}
