#include "shogi/solver/mate.h"

#include "shogi/rules/lists.h"

/* Room for the lists of every ply. A search that would outgrow it stops. */
#define STACK_SIZE (MAX_MOVES + 64 * MATE_MAX_PLIES)

enum {
    MOVER_LOSES,
    MOVER_WINS,
    STOPPED
};

Move mate_move;

static Move stack[STACK_SIZE];

/* By the plies that are left, so that the root is at `depth`. */
static Move *next_moves[MATE_MAX_PLIES + 1];
static Move *list_ends[MATE_MAX_PLIES + 1];
static uint8_t taken_pieces[MATE_MAX_PLIES + 1];
static Move killers[MATE_MAX_PLIES + 1]; /* the move that last won here */

static uint8_t depth, left;
static Move *next, *end; /* of the list at `left` */
static uint8_t moves_to_report;
static bool has_met_horizon;

/* Lists the moves from `next` on, the killer first. */
static void list_node(void) {
    Move *at;
    Move killer;

    end = left & 1 ? list_checks(next) : list_evasions(next);
    killer = killers[left];
    for (at = next; at != end; ++at) {
        if (*at == killer) {
            *at = *next;
            *next = killer;
            break;
        }
    }
}

static bool must_stop(void) {
    uint16_t done, all;

    moves_to_report = MATE_REPORT_INTERVAL;
    done = (uint16_t)((left == depth ? next : next_moves[depth]) - stack);
    all = (uint16_t)((left == depth ? end : list_ends[depth]) - stack);
    return mate_report(depth, (uint8_t)(done * 64 / all * 4));
}

/* Tries the rest of the checks at the last ply, and stops at one that mates. */
static bool mates_at_once(void) {
    Move move;
    uint8_t taken;
    bool escapes;

    for (; next != end; ++next) {
        move = *next;
        taken = make_move(move);
        escapes = has_evasion();
        unmake_move(move, taken);
        if (!escapes) {
            return true;
        }
        has_met_horizon = true;
        if (moves_to_report) {
            --moves_to_report;
        }
    }
    return false;
}

static void descend(void) {
    uint8_t taken;

    next_moves[left] = next;
    list_ends[left] = end;
    taken = make_move(*next);
    taken_pieces[left] = taken;
    --left;
    next = end;
    list_node();
}

static void ascend(void) {
    ++left;
    next = next_moves[left];
    end = list_ends[left];
    unmake_move(*next, taken_pieces[left]);
}

/* The attacker wins by a mate within `depth` plies, and the defender by outlasting them. A winning
 * move is left at `next`. There is no recursion, since cc65's locals are static. */
static uint8_t search(void) {
    bool wins;

    left = depth;
    next = stack;
    list_node();
    for (;;) {
        if (left != 1 && next != end) {
            if ((!moves_to_report && must_stop()) || end > stack + (STACK_SIZE - MAX_MOVES)) {
                break;
            }
            --moves_to_report;
            descend();
            continue;
        }
        wins = mates_at_once();
        if (!wins && left != depth) {
            ascend();
            wins = true;
        }
        if (wins) {
            killers[left] = *next;
        }
        if (left == depth) {
            return wins;
        }
        ascend();
        ++next;
    }
    while (left != depth) {
        ascend();
    }
    return STOPPED;
}

uint8_t mate_length(uint8_t limit) {
    uint8_t result;
    bool is_attacking;

    for (left = 0; left <= MATE_MAX_PLIES; ++left) {
        killers[left] = NO_MOVE;
    }
    moves_to_report = MATE_REPORT_INTERVAL;
    mate_move = NO_MOVE;
    is_attacking = position.mover == SENTE;
    if (!is_attacking) {
        if (list_evasions(stack) == stack) {
            return 0;
        }
        mate_move = stack[0];
    }
    for (depth = is_attacking ? 1 : 2; depth <= limit; depth += 2) {
        has_met_horizon = false;
        result = search();
        if (result == STOPPED) {
            return MATE_STOPPED;
        }
        if (result == MOVER_WINS) {
            mate_move = *next;
        }
        if ((result == MOVER_WINS) == is_attacking) {
            return depth;
        }
        if (!has_met_horizon) {
            return MATE_NEVER;
        }
    }
    return MATE_NOT_WITHIN;
}

bool has_check(void) {
    return list_checks(stack) != stack;
}

bool mate_line(Move *line, uint8_t length) {
    uint8_t taken[MATE_MAX_PLIES];
    uint8_t ply, piece, limit;
    bool is_whole;

    is_whole = true;
    for (ply = 0; ply != length && is_whole; ++ply) {
        line[ply] = mate_move;
        piece = make_move(mate_move);
        taken[ply] = piece;
        /* A defence that outlasts two plies fewer is the longest: the last search is not needed. */
        limit = (uint8_t)(length - ply - 1);
        if (position.mover == GOTE && limit) {
            limit -= 2;
        }
        is_whole = mate_length(limit) != MATE_STOPPED;
    }
    while (ply) {
        --ply;
        unmake_move(line[ply], taken[ply]);
    }
    return is_whole;
}
