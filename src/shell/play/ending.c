#include "shell/play/ending.h"

#include <string.h>

#include "shell/core/current.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "shell/core/turn.h"

/* The game's end is seen and heard before the ladder is. */
#define ENDING_FRAMES 100

#define LOSSES_FOR_EASIER 3

#if GAME_SIDES == 2
#define ROTATED ", with sides swapped"
#else
#define ROTATED ", with seats changed"
#endif

#ifdef GAME_HAS_COACH
#define LOOK_BACK ON_KEY("j", "review")
#else
#define LOOK_BACK ON_KEY("r", "replay")
#endif

static bool has_lone_person_won(void) {
    uint8_t outcome;

    outcome = record_outcome();
    return players_people() == 1 && players_near_side() == outcome;
}

uint8_t ending_step(void) {
    if (has_lone_person_won()) {
        return ladder_rung() != game_level_count;
    }
    if (ladder_losses >= LOSSES_FOR_EASIER && ladder_losing_level == record.level &&
        ladder_rung() != 1) {
        return UINT8_MAX;
    }
    return 0;
}

void ending_show_keys(void) {
    const char *keys;

    keys = ON_KEY("x", "rematch") LOOK_BACK ON_MENU("menu")
        OR_CLICK FOR_STICK ON_RETURN("rematch, replay and more");
    if (ending_step() == 1) {
        keys = ON_KEY("+", "next level") LOOK_BACK ON_MENU("menu")
            OR_CLICK FOR_STICK ON_RETURN("next level, and more");
    } else if (ending_step()) {
        keys = ON_KEY("-", "easier level") LOOK_BACK ON_MENU("menu")
            OR_CLICK FOR_STICK ON_RETURN("easier level, and more");
    }
    message_keys(keys);
}

/* A loss with help is still a sign that the level is too hard. */
static void count_losses_running(void) {
    if (ladder_losing_level != record.level) {
        ladder_losing_level = record.level;
        ladder_losses = 0;
    }
    if (players_people() != 1 || record_outcome() == OUTCOME_DRAW || has_lone_person_won()) {
        ladder_losses = 0;
    } else if (ladder_losses != LOSSES_FOR_EASIER) {
        ++ladder_losses;
    }
}

static void count_on_ladder(void) {
    uint8_t *tally;

    if (ladder_stake != LADDER_AT_STAKE || players_people() != 1 ||
        record_outcome() == OUTCOME_DRAW) {
        return;
    }
    ladder_stake = LADDER_NOT_AT_STAKE;
    tally = has_lone_person_won() ? progress.wins : progress.losses;
    tally += (uint8_t)(record.level - 1);
    if (*tally != UINT8_MAX) {
        ++*tally;
    }
    progress_store();
}

Next ending_announce(void) {
    uint8_t best;

    if (current_is_announced) {
        return NEXT_HOME;
    }
    current_is_announced = true;
    best = ladder_best();
    count_losses_running();
    count_on_ladder();
    view_finish(record_outcome());
    turn_announce_outcome();
    if (!has_lone_person_won()) {
        if (ending_step() && game_outcome() != OUTCOME_NONE) {
            message_add(" Try ");
            message_add(level_name(LADDER_LEVEL(ladder_rung() - 1)));
            message_add_character('?');
        }
        return NEXT_HOME;
    }
    if (ladder_stake == LADDER_AIDED) {
        message_add(" Aided: off the ladder");
    }
    if (ladder_best() <= best || ladder_best() != ladder_rung()) {
        return NEXT_HOME;
    }
    ending_show_keys();
    key_pause_for(ENDING_FRAMES); /* the key that made the winning move is often pressed twice */
    return NEXT(MODE_LADDER, COMMAND_CELEBRATE);
}

void ending_climb(void) {
    ladder_go_to((uint8_t)(ladder_rung() + ending_step()));
    memset(record.scores, 0, sizeof record.scores);
    current_restart();
    progress_store();
}

static void rotate(void *array, uint8_t size) {
    uint8_t *bytes;

    bytes = array;
    memcpy(game_scratch, bytes, size);
    memmove(bytes, bytes + size, size * (GAME_SIDES - 1U));
    memcpy(bytes + size * (GAME_SIDES - 1U), game_scratch, size);
}

/* Scores the game, then the first player goes last and the others move up a seat. False if they
 * stay where they are, because nothing would tell them apart. */
static bool rotate_players(void) {
    uint8_t seat;
    uint8_t score;

    seat = record_outcome();
    if (seat < GAME_SIDES) {
        score = player_score(seat);
        record.scores[seat] = score;
    }
    if (!memcmp(record.is_computer, record.is_computer + 1, GAME_SIDES - 1) &&
        !memcmp(record.names, record.names + 1, sizeof record.names - RECORD_NAME_SIZE)) {
        return false;
    }
    rotate(record.is_computer, 1);
    rotate(record.scores, 1);
    rotate(record.names, RECORD_NAME_SIZE);
#ifdef GAME_HAS_HANDICAPS
    players_are_swapped ^= 1;
    game_swap_handicap();
#endif
    return true;
}

void ending_rematch(void) {
    bool is_rotated;

    is_rotated = rotate_players();
    current_restart();
    message_show("Rematch");
    if (is_rotated) {
        message_add(ROTATED);
    }
}
