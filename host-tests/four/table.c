#include "four/table.h"

#include <string.h>

#include "four/rules/probe.h"
#include "quoridor/rules/moves.h"
#include "small-game/random.h"

static Position start;
static Move moves[MOST_PLIES];
PlayedGame table_game = {&start, moves, 0};

uint32_t table_reports, table_last_report;

bool engine_interrupted(uint8_t progress) {
    (void)progress;
    return ++table_reports == table_last_report;
}

void table_open(void) {
    memcpy(&start, &position, sizeof start);
    table_game.count = 0;
}

static Move walk(uint16_t seed) {
    static Move legal[MAX_LEGAL_MOVES];
    uint8_t count = find_pawn_moves();
    uint8_t least = NO_ROUTE;
    uint8_t equals = 0;
    uint8_t distance;

    if (count == 0) {
        list_legal_moves(legal);
        return legal[0];
    }
    probed_player = position.mover;
    while (count != 0) {
        --count;
        distance = distance_from(pawn_moves[count]);
        if (distance < least) {
            least = distance;
            equals = 0;
        }
        if (distance == least) {
            legal[equals] = pawn_moves[count];
            ++equals;
        }
    }
    random_start(seed, table_game.count);
    return legal[random_up_to((uint8_t)(equals - 1))];
}

Move table_choose(uint8_t level, uint16_t seed) {
    if (level == WALKER) {
        return walk(seed);
    }
    return engine_choose(&table_game, level, seed);
}

void table_play(Move move) {
    moves[table_game.count] = move;
    ++table_game.count;
    make_move(move);
}
