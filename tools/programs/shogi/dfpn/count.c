/* Whether a drop is futile depends on how long the other defences last, so a better hand can make a
 * mate longer. Proof numbers cannot allow for that. This is a depth-first search, which the lenient
 * one leads to the few lines that matter. */
#include "shogi/dfpn/count.h"

#include <stddef.h>

#include "shogi/rules/attacks.h"
#include "shogi/rules/lists.h"
#include "shogi/solver/futile.h"

#define LINES_TO_COMPARE 64
#define STRICT_SHARE     16 /* of the effort, to look for a mate with no futile drop */

// NOLINTBEGIN(misc-no-recursion): the plies and MAX_FUTILE_RUN bound it

static bool has_given_up;
static unsigned futile_run;

static bool is_within(unsigned plies, Move *key);

static bool is_within_after(Move move, unsigned plies) {
    if (!plies) {
        return false;
    }
    unsigned run = futile_run;
    uint8_t taken = make_move(move);

    futile_run = 0;
    bool is_mate = is_within(plies - 1, NULL);

    futile_run = run;
    unmake_move(move, taken);
    return is_mate;
}

static bool is_futile(Move move, unsigned plies) {
    Move captures[2 * MAX_ATTACKERS];
    uint8_t kind = MOVE_FROM(move);
    bool is_mate = false;

    if (!IS_HAND(kind) || futile_run == MAX_FUTILE_RUN) {
        return false;
    }
    ++futile_run;
    make_move(move);
    const Move *end = list_checks_onto(captures, MOVE_TO(move));

    for (const Move *capture = captures; capture < end && !is_mate; ++capture) {
        uint8_t taken = make_move(*capture);

        hand_over(SENTE | kind);
        is_mate = is_within(plies, NULL);
        hand_over(GOTE | kind);
        unmake_move(*capture, taken);
    }
    unmake_move(move, EMPTY);
    --futile_run;
    return is_mate;
}

/* GOTE's length, or more than `most`. Leaves in `list` the defences that last so long. */
static unsigned measure_defences(Move *list, Move **end, unsigned most) {
    unsigned length = 0, shorter = 0;
    Move *kept = list, *drops = list;

    for (; drops < *end && !IS_HAND(MOVE_FROM(*drops)); ++drops) {
        while (length <= most && !is_within_after(*drops, length)) {
            shorter = length += 2;
        }
    }
    for (bool has_grown = true; has_grown && length <= most;) {
        unsigned least = most + 2;

        has_grown = false;
        for (const Move *drop = drops; drop < *end; ++drop) {
            if (!is_futile(*drop, length) && !is_within_after(*drop, length)) {
                unsigned plies = length + 2;

                while (plies < least && !is_within_after(*drop, plies)) {
                    plies += 2;
                }
                least = plies;
                has_grown = true;
            }
        }
        shorter = has_grown ? length : shorter;
        length = has_grown ? least : length;
    }
    for (const Move *move = list; length && length <= most && move < *end; ++move) {
        if (!is_futile(*move, shorter) && is_within_after(*move, length) &&
            !is_within_after(*move, length - 2)) {
            *kept++ = *move;
        }
    }
    *end = kept;
    return length;
}

static bool defence_fails(unsigned plies) {
    Move list[MAX_MOVES];
    Move *end = list_evasions(list);
    bool has_excused = false;

    for (const Move *move = list; move < end; ++move) {
        if (!is_within_after(*move, plies)) {
            if (!is_futile(*move, plies)) {
                return false;
            }
            has_excused = true;
        }
    }
    /* The excuse holds only if another defence lasts as long as the drop's own mate. */
    return !has_excused || !plies || measure_defences(list, &end, plies) <= plies;
}

static Move find_key(unsigned plies, Move likely) {
    Move list[MAX_MOVES];

    if (is_within_after(likely, plies)) {
        return likely;
    }
    for (const Move *check = list, *end = list_checks(list); check < end; ++check) {
        if (*check != likely && is_within_after(*check, plies)) {
            return *check;
        }
    }
    return NO_MOVE;
}

/* Sets `key`, if it is asked for, to SENTE's move. What is found is kept for just this hand. */
static bool is_within(unsigned plies, Move *key) {
    Entry known = {board_key() ^ (hand_of(SENTE) + 1) * 0x9E3779B97F4A7C15U,
                   .plies = (uint16_t)plies, .ply = NO_PLY};
    uint64_t effort = dfpn_effort;

    if (has_given_up) {
        return false;
    }
    if (!key && table_find(&known)) {
        return !known.proof;
    }
    Answer answer = dfpn_search_leniently(plies);
    bool is_mate = answer.finding == DFPN_MATE;

    has_given_up = answer.finding == DFPN_GAVE_UP;
    if (is_mate && position.mover == GOTE) {
        is_mate = defence_fails(plies);
    } else if (is_mate) {
        Move move = find_key(plies, answer.move);

        is_mate = move != NO_MOVE;
        *(key ? key : &move) = move;
    }
    if (!has_given_up) {
        known.proof = !is_mate;
        known.disproof = is_mate;
        known.work = (effort - dfpn_effort) & INT32_MAX;
        table_store(&known);
    }
    return is_mate && !has_given_up;
}

Finding mates_within(unsigned plies) {
    has_given_up = false;
    return is_within(plies, NULL) ? DFPN_MATE : has_given_up ? DFPN_GAVE_UP : DFPN_NOT_WITHIN;
}

static Line trial;
static unsigned lines_seen;

/* One that leaves no futile drop to explain, if there is one. */
static bool choose_key(unsigned plies, Move *key) {
    uint64_t kept = dfpn_effort - dfpn_effort / STRICT_SHARE;

    dfpn_effort -= kept;
    Answer strict = dfpn_search(plies);

    dfpn_effort += kept;
    *key = strict.move;
    return strict.finding == DFPN_MATE || is_within(plies, key);
}

/* True when there is no need to look further. */
static bool extend_line(Line *best, unsigned ply) {
    unsigned left = trial.length - ply;
    Move list[MAX_MOVES];
    Move *end = list + 1;

    if (!left) {
        if (!lines_seen++ || !hand_of(SENTE)) {
            *best = trial;
        }
        return !hand_of(SENTE) || lines_seen == LINES_TO_COMPARE;
    }
    if (position.mover == GOTE) {
        end = list_evasions(list);
        measure_defences(list, &end, left);
    } else if (!choose_key(left, list)) {
        return true;
    }
    bool is_done = false;

    for (const Move *move = list; move < end && !is_done && !has_given_up; ++move) {
        uint8_t taken = make_move(*move);

        trial.moves[ply] = *move;
        is_done = extend_line(best, ply + 1);
        unmake_move(*move, taken);
    }
    return is_done;
}

// NOLINTEND(misc-no-recursion)

bool find_best_line(Line *line, unsigned plies) {
    has_given_up = false;
    trial.length = plies;
    lines_seen = 0;
    extend_line(line, 0);
    return lines_seen;
}
