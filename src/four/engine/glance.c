#include "four/engine/glance.h"

#include <string.h>

#include "four/engine/survey.h"
#include "four/rules/pawn_moves.h"
#include "four/rules/probe.h"
#include "quoridor/rules/moves.h"

bool glance_takes_last;

/* What glance_best_step's move leaves to go. */
static uint8_t least_distance;

void glance_begin(void) {
    memcpy(outlook.distances, survey.distances, PAWN_COUNT);
    memcpy(outlook.hands, position.walls_left, PAWN_COUNT);
    outlook.judged = position.mover;
    outlook.mover = NEXT_PLAYER(position.mover);
}

int16_t glance_at_step(uint8_t distance) {
    if (distance == 0) {
        return LEAD_OF_A_WIN;
    }
    outlook.distances[outlook.judged] = distance;
    return outlook_lead();
}

void glance_begin_walls(void) {
    survey_walls();
    --outlook.hands[outlook.judged];
}

#define ADD_DETOUR(player)                                                                         \
    steps = DETOURS_OF(player)[wall];                                                              \
    if (steps == SEALS) {                                                                          \
        return NOT_LEGAL;                                                                          \
    }                                                                                              \
    steps += survey.distances[player];                                                             \
    outlook.distances[player] = steps

int16_t glance_at_wall(uint8_t index) {
    uint8_t wall = index;
    uint8_t steps;

    ADD_DETOUR(RED);
    ADD_DETOUR(GREEN);
    ADD_DETOUR(BLUE);
    ADD_DETOUR(PURPLE);
    return outlook_lead();
}

Move glance_best_step(void) {
    uint8_t count = find_moves_of(position.mover);
    Move best = PASS;
    uint8_t distance;
    uint8_t i;

    probed_player = position.mover;
    least_distance = NO_ROUTE;
    for (i = 0; i != count; ++i) {
        distance = distance_from(pawn_moves[i]);
        if (distance < least_distance || (distance == least_distance && glance_takes_last)) {
            least_distance = distance;
            best = pawn_moves[i];
        }
    }
    return best;
}

/* A wall that costs each player at most one step is no better than a step, unless it holds up one
 * who is nearly home. Most walls are of that kind, and need no judging. */
#define IS_NEARLY_HOME_AND_HELD(player) (DETOURS_OF(player)[index] && survey.distances[player] <= 2)

Move glance_best_move(void) {
    Move best = glance_best_step();
    int16_t best_lead;
    int16_t lead;
    uint8_t index;
    uint8_t effect;
    bool must_judge_all = least_distance >= survey.distances[position.mover];

    if (position.walls_left[position.mover] == 0 || least_distance == 0) {
        return best;
    }
    glance_begin();
    best_lead = glance_at_step(least_distance);
    glance_begin_walls();
    for (index = 0; index != WALL_COUNT; ++index) {
        effect = HAS_EFFECT(index);
        if (effect && (effect > 1 || must_judge_all || IS_NEARLY_HOME_AND_HELD(RED) ||
                       IS_NEARLY_HOME_AND_HELD(GREEN) || IS_NEARLY_HOME_AND_HELD(BLUE) ||
                       IS_NEARLY_HOME_AND_HELD(PURPLE))) {
            lead = glance_at_wall(index);
            if (lead > best_lead) {
                best_lead = lead;
                best = (Move)(index + FIRST_VERTICAL);
            }
        }
    }
    return best;
}
