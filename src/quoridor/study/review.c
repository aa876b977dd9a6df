/* Goes to the position before the move that cost the loser most, and shows a better one.
 * A deep search of every move would take a C64 minutes. So a quick pass, from the end backwards,
 * notes where the loser's chance fell, and only the worst falls are searched again. */
#include <string.h>

#include "quoridor/engine/engine.h"
#include "quoridor/game/search_display.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"

#define QUICK_LEVEL   2
#define CAREFUL_LEVEL 4
#define SUSPECTS      3

/* Of the progress bar's 255: the quick pass, and each of a suspect's two searches. */
#define QUICK_SHARE   120
#define CAREFUL_SHARE 22

/* A move lost the game if it cost this many per cent, and left the loser behind. */
#define FATAL_COST 20
#define EVEN       50

/* Less is only rounding. */
#define LEAST_COST 2

typedef struct {
    uint16_t ply;
    uint8_t cost;
    uint8_t chance; /* before the move */
    Move better;    /* or NO_MOVE */
} Finding;

static uint8_t falls[RECORD_MAX_PLIES]; /* by ply */
static Finding worst;

static uint8_t judge_chance(uint8_t level, Move only) {
    engine_analyse(level, only);
    return game_chance();
}

static void go_to(uint16_t ply) {
    record_seek(ply);
    view_update();
}

static void note_if_worst(uint8_t chance, uint8_t cost, Move better) {
    if (cost > worst.cost && cost >= LEAST_COST && !thinking_is_stopped) {
        worst.ply = record_ply;
        worst.cost = cost;
        worst.chance = chance;
        worst.better = better;
    }
}

static void note_falls(uint8_t loser) {
    uint8_t chance;
    uint8_t next_chance;
    uint8_t fall;

    memset(falls, 0, sizeof falls);
    next_chance = 0;
    while (record_ply && !thinking_is_stopped) {
        task_progress =
            (uint8_t)(1 + QUICK_SHARE - record_ply * (uint16_t)QUICK_SHARE / record.length);
        record_seek((uint16_t)(record_ply - 1));
        if (position.mover == loser) {
            view_update();
            chance = judge_chance(QUICK_LEVEL, NO_MOVE);
            if (chance > next_chance) {
                fall = (uint8_t)(chance - next_chance);
                falls[record_ply] = fall;
                note_if_worst(chance, fall, NO_MOVE);
            }
            next_chance = chance;
        }
    }
}

/* Goes to the worst fall that has not been weighed. False if there is none. */
static bool go_to_suspect(void) {
    uint16_t ply;
    uint16_t suspect;

    suspect = 0;
    for (ply = 1; ply < record.length; ++ply) {
        if (falls[ply] > falls[suspect]) {
            suspect = ply;
        }
    }
    if (falls[suspect] <= worst.cost / 2) {
        return false;
    }
    falls[suspect] = 0;
    go_to(suspect);
    return true;
}

static void weigh_move(void) {
    uint8_t chance;
    uint8_t chance_after;
    Move best;

    chance = judge_chance(CAREFUL_LEVEL, NO_MOVE);
    best = engine_status.best;
    task_progress += CAREFUL_SHARE;
    if (best != record_next_move()) {
        chance_after = judge_chance(CAREFUL_LEVEL, record_next_move());
        if (chance_after < chance) {
            note_if_worst(chance, (uint8_t)(chance - chance_after), best);
        }
    }
    task_progress += CAREFUL_SHARE;
}

/* If no better move turns up, the finding stays the quick pass's worst fall. */
static void weigh_suspects(void) {
    uint8_t suspects;
    uint8_t worst_fall;

    worst_fall = worst.cost;
    worst.cost = 0;
    task_progress = 1 + QUICK_SHARE;
    for (suspects = SUSPECTS; suspects && !thinking_is_stopped && go_to_suspect(); --suspects) {
        weigh_move();
    }
    if (!worst.cost) {
        worst.cost = worst_fall;
    }
}

static void tell_finding(void) {
    uint8_t chance_after;

    chance_after = (uint8_t)(worst.chance - worst.cost);
    if (worst.better != NO_MOVE) {
        view_cursor_show();
        view_cursor_point(worst.better);
    }
    message_clear();
    /* As the list numbers it: red opens each round, even if blue moved first. */
    message_add_number((uint16_t)((record_ply + 3U - position.mover) / 2));
    message_add(". ");
    message_add_move(record_next_move());
    if (worst.better != NO_MOVE && worst.cost >= FATAL_COST && chance_after < EVEN) {
        message_add(" lost it: ");
    } else {
        message_add(" cost most: ");
    }
    message_add_number(worst.chance);
    message_add("% to ");
    message_add_number(chance_after);
    message_add("%");
    if (worst.better != NO_MOVE) {
        message_add(". Try ");
        message_add_move(worst.better);
    }
}

void game_review(void) {
    worst.ply = record_ply;
    worst.cost = 0;
    worst.better = NO_MOVE;
    record_seek(record.length);
    thinking_begin(NOTE("Seeking the losing move.") ON_RETURN("stop"));
    note_falls(OPPONENT(record_outcome()));
    weigh_suspects();
    task_progress = 0;
    thinking_end();
    go_to(worst.ply);
    if (thinking_is_stopped && worst.better == NO_MOVE) {
        message_show("Stopped");
    } else if (worst.cost) {
        tell_finding();
    } else {
        message_show("No move made it worse");
    }
}
