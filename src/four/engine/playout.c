#include "four/engine/playout.h"

#include <string.h>

#include "four/engine/glance.h"
#include "four/engine/survey.h"

/* Keeps a lead times PLAYOUT_WIN within 16 bits. */
#define GREATEST_LEAD (30 * STEP)

/* To choose a move, walls are free, and a player leaves a runner to whoever comes after it. To
 * judge the result, a wall in hand is worth a step. */
const Taste fighting_taste = {0, 100, 24, 16};
static const Taste judging_taste = {STEP, 50, 8, 8};

static Position root;
static Survey root_survey;

static bool has_walls;
static uint8_t first_home;

static void make(Move move) {
    uint8_t mover = position.mover;

    survey_make(move);
    if (survey.distances[mover] == 0) {
        first_home = mover;
    }
}

static void begin(Move move) {
    memcpy(&root, &position, sizeof root);
    memcpy(&root_survey, &survey, sizeof root_survey);
    first_home = NOBODY;
    make(move);
}

static void end(void) {
    memcpy(&position, &root, sizeof position);
    memcpy(&survey, &root_survey, sizeof survey);
}

/* Plays on until it is the judged player's turn again. */
static void finish_round(void) {
    memcpy(&outlook.taste, &fighting_taste, sizeof outlook.taste);
    do {
        if (first_home != NOBODY) {
            return;
        }
        if (!has_walls) {
            make(glance_best_step());
        } else if (!playout_interrupted()) {
            make(glance_best_move());
        } else {
            return;
        }
    } while (position.mover != root.mover);
}

static int16_t judge(void) {
    int16_t lead;
    bool is_behind;

    if (first_home == root.mover) {
        return PLAYOUT_WIN;
    }
    if (first_home != NOBODY) {
        lead = survey.distances[root.mover];
        return (int16_t)(-PLAYOUT_WIN - lead);
    }
    glance_begin();
    outlook.judged = outlook.mover = root.mover;
    memcpy(&outlook.taste, &judging_taste, sizeof outlook.taste);
    lead = outlook_lead();
    is_behind = lead < 0;
    if (is_behind) {
        lead = -lead;
    }
    if (lead > GREATEST_LEAD) {
        lead = GREATEST_LEAD;
    }
    lead = (int16_t)((uint16_t)lead * PLAYOUT_WIN / ((uint16_t)lead + PLAYOUT_WIN));
    if (is_behind) {
        lead = -lead;
    }
    return lead;
}

int16_t play_out_race(Move move, uint8_t race) {
    uint8_t round;
    int16_t lead;

    has_walls = false;
    glance_takes_last = race != 0;
    begin(move);
    for (round = 0; round != RACE_ROUNDS && !playout_interrupted(); ++round) {
        finish_round();
    }
    lead = judge();
    end();
    return lead;
}

int16_t play_out_fight(Move move) {
    uint8_t round;
    int16_t leads = 0;

    has_walls = true;
    glance_takes_last = false;
    begin(move);
    for (round = 0; round != FIGHT_ROUNDS; ++round) {
        finish_round();
        leads += judge();
    }
    end();
    return leads;
}
