#include "four/engine/engine.h"

#include <string.h>

#include "four/engine/book.h"
#include "four/engine/choices.h"
#include "four/engine/playout.h"
#include "small-game/random.h"

/* A move's score is its lead at a glance and a little chance, plus its playouts. */
typedef struct {
    const Taste *taste;
    uint8_t chance;
    uint8_t steps, walls; /* how many of each kind, the best at a glance, are played out */
    uint8_t races;
    bool has_fight;
} Level;

#define GLANCE_WEIGHT 2
#define RACE_WEIGHT   64

static const Taste plain_taste = {0, 0, 0, 0};

/* Beginner walls only to stop a win, or else on a whim, and then it is careless where. */
static const Taste racing_taste = {100, 0, 0, 0};
static const Taste whim_taste = {-100, 0, 0, 0};

/* The fighting taste, but a wall must gain more than the step that it costs. */
static const Taste thrifty_taste = {STEP, 100, 24, 16};

#define BEGINNER 1
#define CLUB     3

static const Level levels[LEVEL_COUNT] = {{&racing_taste, 20, 1, 1, 0, false},
                                          {&thrifty_taste, 6, 1, 1, 0, false},
                                          {&fighting_taste, 2, 2, 3, 0, true}};

/* Beginner has one on one move in this many. */
#define WHIM_ODDS 4
static const Level whim = {&whim_taste, 250, 1, 1, 0, false};

/* For as long as the others may mean only to race. */
static const Level opening = {&plain_taste, 2, 3, 8, 2, false};

#define TAKEN INT16_MIN

static Level chosen;
static uint8_t progress;
static bool is_stopped;

bool playout_interrupted(void) {
    if (!is_stopped) {
        is_stopped = engine_interrupted(progress);
    }
    return is_stopped;
}

static void add_chance(void) {
    uint8_t i;
    int16_t score;

    for (i = 0; i != choice_count; ++i) {
        score = (int16_t)(choice_leads[i] * GLANCE_WEIGHT);
        score += random_up_to(chosen.chance);
        choice_leads[i] = score;
    }
}

static uint8_t find_best_left(void) {
    uint8_t found = 0;
    uint8_t i;

    for (i = 1; i != choice_count; ++i) {
        if (choice_leads[i] > choice_leads[found]) {
            found = i;
        }
    }
    return found;
}

/* Counts a move against the level's share for its kind. */
static bool is_worth_playing_out(Move move) {
    uint8_t *share = &chosen.steps;

    if (IS_WALL(move)) {
        share = &chosen.walls;
    }
    if (*share == 0) {
        return false;
    }
    --*share;
    return true;
}

/* Until the second wall, or while all are the mover's own. */
static bool may_be_a_race(void) {
    uint8_t walls = walls_on_board();

    return walls < 2 || (uint8_t)(walls + position.walls_left[position.mover]) == WALLS_EACH;
}

static const Level *manner_of(uint8_t level) {
    if (level == BEGINNER) {
        if (random_up_to(WHIM_ODDS - 1) == 0) {
            return &whim;
        }
    } else if (may_be_a_race()) {
        return &opening;
    }
    return &levels[level - 1];
}

Move engine_choose(const PlayedGame *game, uint8_t level, uint16_t seed) {
    int16_t best_score = TAKEN;
    int16_t score;
    uint8_t stride;
    uint8_t left;
    uint8_t index;
    uint8_t race;
    Move move, best;

    random_start(seed, game->count);
    memcpy(&chosen, manner_of(level), sizeof chosen);
    if (level == CLUB) {
        move = book_wall();
        if (move != NO_MOVE) {
            return move;
        }
        if (book_is_waiting) {
            chosen.walls = 0;
        }
    }
    memcpy(&outlook.taste, chosen.taste, sizeof outlook.taste);
    choices_list(game);
    if (choice_count == 1) {
        return choices[0];
    }
    add_chance();
    best = choices[find_best_left()];
    is_stopped = false;
    progress = 0;
    stride = (uint8_t)(UINT8_MAX / (chosen.steps + chosen.walls));
    for (left = choice_count; left != 0 && (chosen.steps | chosen.walls); --left) {
        index = find_best_left();
        move = choices[index];
        score = choice_leads[index];
        choice_leads[index] = TAKEN;
        if (!is_worth_playing_out(move)) {
            continue;
        }
        for (race = 0; race != chosen.races; ++race) {
            score += (int16_t)(play_out_race(move, race) * RACE_WEIGHT);
        }
        if (chosen.has_fight) {
            score += play_out_fight(move);
        }
        if (is_stopped) {
            break;
        }
        if (score > best_score) {
            best_score = score;
            best = move;
        }
        progress += stride;
    }
    return best;
}
