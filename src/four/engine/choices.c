#include "four/engine/choices.h"

#include <string.h>

#include "four/engine/glance.h"
#include "four/engine/survey.h"
#include "four/engine/threats.h"
#include "four/rules/probe.h"

/* What is wrong with a move: the threats that it leaves, above a bit for pacing. */
#define PACES       1
#define NONE_LISTED 255

uint8_t choice_count;
Move choices[MAX_LEGAL_MOVES];
int16_t choice_leads[MAX_LEGAL_MOVES];

static uint8_t least_fault;

/* How often the mover's pawn has left each square since the last wall. */
static uint8_t visits[SQUARE_COUNT];

/* The move on offer. */
static Move move;
static int16_t lead;

static void count_visits(const PlayedGame *game) {
    uint8_t mover = game->start->mover;
    uint8_t square = game->start->pawn[position.mover];
    const Move *next = game->moves;
    uint16_t left;

    memset(visits, 0, sizeof visits);
    for (left = game->count; left != 0; --left) {
        move = *next;
        ++next;
        if (!IS_WALL(move)) {
            if (mover == position.mover) {
                ++visits[square];
                square = move;
            }
        } else if (!IS_PASS(move)) {
            memset(visits, 0, sizeof visits);
        }
        mover = NEXT_PLAYER(mover);
    }
}

static void offer(uint8_t pacing) {
    uint8_t fault = threats_after(move);

    fault += fault;
    fault |= pacing;
    if (fault < least_fault) {
        least_fault = fault;
        choice_count = 0;
    }
    if (fault == least_fault) {
        choices[choice_count] = move;
        choice_leads[choice_count] = lead;
        ++choice_count;
    }
}

/* Returns true if one of them wins. */
static bool offer_steps(void) {
    static Move steps[MAX_PAWN_MOVES];
    uint8_t count = find_pawn_moves();
    uint8_t distance;

    memcpy(steps, pawn_moves, sizeof steps);
    probed_player = position.mover;
    while (count != 0) {
        --count;
        move = steps[count];
        distance = distance_from(move);
        if (distance == 0) {
            choices[0] = move;
            choice_count = 1;
            return true;
        }
        lead = glance_at_step(distance);
        lead -= (int16_t)(visits[move] * STEP);
        if (visits[move] && distance >= survey.distances[probed_player]) {
            offer(PACES);
        } else {
            offer(0);
        }
    }
    return false;
}

/* Either the walls that lengthen a route, or the idle ones. */
static void offer_walls(bool are_idle) {
    uint8_t index;
    uint8_t effect;

    for (index = 0; index != WALL_COUNT; ++index) {
        move = (Move)(index + FIRST_VERTICAL);
        effect = HAS_EFFECT(index);
        if (are_idle ? !effect && wall_fit(move) == MOVE_LEGAL : effect) {
            lead = glance_at_wall(index);
            if (lead != NOT_LEGAL) {
                offer(0);
            }
        }
    }
}

void choices_list(const PlayedGame *game) {
    least_fault = NONE_LISTED;
    choices[0] = PASS;
    choice_count = 1;
    count_visits(game);
    survey_begin();
    threats_find();
    glance_begin();
    if (offer_steps() || position.walls_left[position.mover] == 0) {
        return;
    }
    glance_begin_walls();
    offer_walls(false);
    /* An idle wall can still stop a jump, or be the only move. */
    if (least_fault > PACES) {
        offer_walls(true);
    }
}
