#include "shell/play/ending.h"

#include <stddef.h>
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

#define AFTERWARDS(by_stick) LOOK_BACK ON_MENU("menu") OR_CLICK FOR_STICK ON_RETURN(by_stick)

static bool has_lone_person_won(void) {
    uint8_t outcome;

    outcome = record_outcome();
    return players_people() == 1 && players_near_side() == outcome;
}

uint8_t ending_step(void) {
    uint8_t rung;

    rung = ladder_rung();
    if (has_lone_person_won()) {
        if (rung != game_level_count) {
            return 1;
        }
    } else if (ladder_losses >= LOSSES_FOR_EASIER && ladder_losing_level == record.level &&
               rung != 1) {
        return UINT8_MAX;
    }
    return 0;
}

void ending_show_keys(void) {
    uint8_t step;

    step = ending_step();
    if (!step) {
        message_keys(ON_KEY("x", "rematch") AFTERWARDS("rematch, replay and more"));
    } else if (step == 1) {
        message_keys(ON_KEY("+", "next level") AFTERWARDS("next level, and more"));
    } else {
        message_keys(ON_KEY("-", "easier level") AFTERWARDS("easier level, and more"));
    }
}

/* Once for each game. A loss with help is still a sign that the level is too hard. */
static void count_on_ladder(void) {
    uint8_t at;
    uint8_t stake;

    stake = ladder_stake;
    if (stake == LADDER_NOT_AT_STAKE || players_people() != 1) {
        return;
    }
    if (ladder_losing_level != record.level) {
        ladder_losing_level = record.level;
        ladder_losses = 0;
    }
    if (record_outcome() == OUTCOME_DRAW) {
        ladder_losses = 0;
        return;
    }
    ladder_stake = LADDER_NOT_AT_STAKE;
    at = (uint8_t)(record.level + offsetof(Progress, losses) - 1);
    ++ladder_losses;
    if (has_lone_person_won()) {
        at -= (uint8_t)(offsetof(Progress, losses) - offsetof(Progress, wins));
        ladder_losses = 0;
    }
    if (stake == LADDER_AT_STAKE && PROGRESS_BYTES[at] != UINT8_MAX) {
        ++PROGRESS_BYTES[at];
        ++progress_earned[(uint8_t)(at - offsetof(Progress, wins))];
        progress_store();
    }
}

Next ending_announce(void) {
    uint8_t best, rung;
    uint8_t stake;

    if (current_is_announced) {
        return NEXT_HOME;
    }
    current_is_announced = true;
    best = ladder_best();
    rung = ladder_rung();
    stake = ladder_stake;
    count_on_ladder();
    view_finish(record_outcome());
    turn_announce_outcome();
    if (!has_lone_person_won()) {
        if (ending_step() && game_outcome() != OUTCOME_NONE) {
            message_add(" Try ");
            --rung;
            message_add(level_name(LADDER_LEVEL(rung)));
            message_add_character('?');
        }
    } else if (stake == LADDER_AIDED) {
        message_add(" Aided: off the ladder");
    } else if (best < rung && ladder_best() == rung) {
        ending_show_keys();
        key_pause_for(
            ENDING_FRAMES); /* the key that made the winning move is often pressed twice */
        return NEXT(MODE_LADDER, COMMAND_CELEBRATE);
    }
    return NEXT_HOME;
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
