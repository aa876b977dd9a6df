/* A machine with a stack of nodes, since cc65's locals are static and allow no recursion. */
#include "shogi/solver/mate.h"

#include <string.h>

#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/solver/futile.h"

/* Room for the lists of every ply. A search that would outgrow it stops. */
#define STACK_SIZE (MAX_MOVES + 64 * MATE_MAX_PLIES)
#define MAX_HEIGHT (MATE_MAX_PLIES + 4 * MAX_FUTILE_RUN)

/* No two squares of a line are alike by this. */
#define PROOF_COUNT 7

enum {
    UNKNOWN,
    MATED,
    ESCAPES,
    STOPPED
};

/* A defender first has a trial, in which every drop is futile that would be at `left` plies. If
 * that matters, its length is then counted from below, and what is dealt with becomes NO_MOVE. */
typedef struct {
    Move *first, *next, *end;
    uint8_t left; /* plies; odd for the attacker */
    uint8_t taken;
    uint8_t last_square;   /* where the move that led here went */
    uint8_t futile_run;    /* of the drops that led straight here */
    uint8_t level;         /* the plies that each defence is being held to */
    uint8_t drop_square;   /* the last whose drops were judged, all alike */
    bool is_futile;        /* what they were judged */
    bool is_judging;       /* the child may only take the drop */
    bool has_killer_alone; /* the other defences are listed only if it fails */
    bool is_counting;
    bool is_below_level; /* no defence is yet known to last so long */
    bool has_doubt;      /* the trial passed over a drop, or the count left a defence */
} Node;

Move mate_move;

static Move stack[STACK_SIZE];
static Move killers[MATE_MAX_PLIES + 1];       /* by plies left: the move that last won there */
static Move counter_moves[2][LAST_SQUARE + 1]; /* the same, by side and by last_square */
static Node node, parents[MAX_HEIGHT];
static Node *top; /* just above the node's parent */

/* Mates after a futile drop. Each far drop leads to all the nearer ones again. */
static struct {
    Position position;
    uint8_t plies;
} proofs[PROOF_COUNT], *proof;

static Move move;
static Move escape, longest; /* of the defences at the root */
static uint8_t moves_to_report;
static bool has_met_horizon;

static void count_move(void) {
    if (moves_to_report) {
        --moves_to_report;
    }
}

static void put_first(Move wanted) {
    register Move *at;
    static Move found;

    found = wanted;
    *node.end = found;
    for (at = node.first; *at != found; ++at) {
    }
    if (at != node.end) {
        *at = *node.first;
        *node.first = found;
    }
}

static Move *counter_move(void) {
    return counter_moves[node.left & 1] + node.last_square;
}

static void note_win(void) {
    killers[node.left] = *counter_move() = move;
}

/* Its list follows that of the node before. */
static void open_node(uint8_t left) {
    node.first = node.next = node.end;
    node.level = node.left = left;
    node.drop_square = NO_SQUARE;
    node.has_killer_alone = node.is_counting = node.is_below_level = node.has_doubt = false;
}

static void list_node(void) {
    if (!node.left) {
        node.end = list_blocked_squares(node.first);
        return;
    }
    move = killers[node.left];
    if (!(node.left & 1) && move != NO_MOVE && judge_move(move) == MOVE_LEGAL) {
        *node.first = move;
        ++node.end;
        node.has_killer_alone = true;
        return;
    }
    node.end = node.left & 1 ? list_checks(node.first) : list_evasions(node.first);
    put_first(*counter_move());
    put_first(killers[node.left]);
}

static void descend(uint8_t left) {
    node.taken = make_move(*node.next);
    memcpy(top, &node, sizeof node);
    ++top;
    node.last_square = MOVE_TO(*node.next);
    open_node(left);
}

static void ascend(void) {
    --top;
    memcpy(&node, top, sizeof node);
    move = *node.next;
    if (node.is_judging && node.left & 1) {
        hand_over(GOTE | KIND_OF(node.taken));
    }
    unmake_move(move, node.taken);
}

/* For a defender, just after a drop was taken and handed back. */
static void find_proof(void) {
    proof = proofs + node.last_square % PROOF_COUNT;
}

static bool is_proved(void) {
    find_proof();
    return proof->plies <= node.left && proof->position.own_king == position.own_king &&
           !memcmp(&proof->position, &position, sizeof position);
}

static void keep_proof(void) {
    find_proof();
    memcpy(&proof->position, &position, sizeof position);
    proof->plies = node.level;
}

/* At the last ply, steps over the checks that more than a drop can answer. */
static void skip_answered_checks(void) {
    uint8_t taken;
    bool is_answered;

    for (; node.next != node.end; ++node.next) {
        move = *node.next;
        taken = make_move(move);
        is_answered = has_board_evasion();
        unmake_move(move, taken);
        if (!is_answered) {
            break;
        }
        has_met_horizon = true;
        count_move();
    }
}

/* This and defend take the verdict on the child that was left, and return their own; or descend. */
static uint8_t attack(uint8_t verdict) {
    if (verdict == MATED) {
        if (!node.is_judging) {
            note_win();
        }
        return MATED;
    }
    if (verdict == ESCAPES) {
        ++node.next;
    }
    if (node.left == 1) {
        skip_answered_checks();
    }
    if (node.next == node.end) {
        return ESCAPES;
    }
    descend(node.left - 1);
    if (node.is_judging) {
        hand_over(SENTE | KIND_OF(node.taken));
        if (is_proved()) {
            return MATED;
        }
    }
    list_node();
    return UNKNOWN;
}

static void start_pass(void) {
    node.next = node.first;
    node.drop_square = NO_SQUARE;
    node.has_doubt = false;
}

static void start_count(void) {
    node.is_counting = true;
    node.level = 0;
    start_pass();
}

static uint8_t end_pass(void) {
    if (node.has_killer_alone) {
        node.has_killer_alone = false;
        move = *node.first;
        node.end = list_evasions(node.first);
        put_first(*counter_move());
        put_first(move);
        return UNKNOWN;
    }
    if (!node.has_doubt || (!node.is_counting && !node.left)) {
        return MATED;
    }
    has_met_horizon = true;
    if (!node.is_counting) {
        start_count();
    } else if (node.level == node.left) {
        return ESCAPES;
    } else {
        node.level += 2;
        node.is_below_level = true;
        start_pass();
    }
    return UNKNOWN;
}

/* Sets the next defence aside, or keeps it. False if that ends a trial. */
static bool record_verdict(uint8_t verdict) {
    if (verdict == MATED && node.is_counting) {
        *node.next = NO_MOVE;
        if (node.is_below_level) {
            /* Now drops may be futile at this level. */
            node.is_below_level = false;
            if (top == parents) {
                longest = move;
            }
            start_pass();
            return true;
        }
    } else if (verdict == ESCAPES) {
        has_met_horizon |= !node.level;
        if (top == parents && !(node.is_counting && node.has_doubt)) {
            escape = move;
        }
        if (!node.is_counting) {
            note_win();
            return false;
        }
        node.has_doubt = true;
        if (!IS_HAND(MOVE_FROM(move))) {
            node.next = node.end;
            return true;
        }
    }
    ++node.next;
    return true;
}

static bool is_judged(void) {
    return IS_HAND(MOVE_FROM(move)) && MOVE_TO(move) == node.drop_square;
}

static bool may_be_futile(void) {
    return IS_HAND(MOVE_FROM(move)) && !is_judged() && !node.is_below_level &&
           node.futile_run != MAX_FUTILE_RUN && top < parents + (MAX_HEIGHT - MATE_MAX_PLIES - 2);
}

/* A drop is judged before it is searched, since one judgement serves for every kind. */
static uint8_t defend(uint8_t verdict) {
    if (verdict != UNKNOWN && node.is_judging) {
        node.drop_square = MOVE_TO(move);
        node.is_futile = verdict == MATED;
        if (node.is_futile && !node.is_counting) {
            node.has_doubt = true;
        }
    } else if (verdict != UNKNOWN && !record_verdict(verdict)) {
        return ESCAPES;
    }
    while (node.next != node.end) {
        move = *node.next;
        node.is_judging = may_be_futile();
        if (move == NO_MOVE) {
            ++node.next;
        } else if (node.is_judging) {
            descend(node.level + 1);
            ++node.futile_run;
            node.end = list_checks_onto(node.first, MOVE_TO(move));
            return UNKNOWN;
        } else if (is_judged() && node.is_futile) {
            record_verdict(MATED);
        } else if (node.level) {
            descend(node.level - 1);
            node.futile_run = 0;
            list_node();
            return UNKNOWN;
        } else if (!record_verdict(ESCAPES)) {
            return ESCAPES;
        }
    }
    return end_pass();
}

static bool must_stop(void) {
    const Node *root;

    moves_to_report = MATE_REPORT_INTERVAL;
    root = top == parents ? &node : parents;
    return root->left && mate_report(root->left, (uint8_t)((uint16_t)(root->next - stack) * 64 /
                                                           (uint16_t)(root->end - stack + 1) * 4));
}

/* Leaves the root in `node`, and the attacker's mating move at its `next`. */
static uint8_t search(uint8_t plies, bool must_count) {
    uint8_t verdict;

    top = parents;
    node.end = stack;
    node.futile_run = node.last_square = 0;
    node.is_judging = has_met_horizon = false;
    open_node(plies);
    if (plies & 1) {
        list_node();
    } else {
        node.end = list_evasions(stack);
    }
    if (must_count) {
        start_count();
    }
    for (verdict = UNKNOWN;;) {
        if ((!moves_to_report && must_stop()) || node.end > stack + (STACK_SIZE - MAX_MOVES)) {
            break;
        }
        verdict = node.left & 1 ? attack(verdict) : defend(verdict);
        if (verdict == UNKNOWN) {
            count_move();
            continue;
        }
        if (top == parents) {
            return verdict;
        }
        if (verdict == MATED && node.futile_run && node.drop_square) {
            keep_proof();
        }
        ascend();
    }
    while (top != parents) {
        ascend();
    }
    return STOPPED;
}

/* mate_move has outlasted two plies fewer. If it is a drop, it may be futile now. False if stopped.
 */
static bool find_longest(uint8_t length) {
    if (IS_HAND(MOVE_FROM(mate_move))) {
        if (search(length, true) == STOPPED) {
            return false;
        }
        mate_move = longest;
    }
    return true;
}

static uint8_t defenders_length(uint8_t limit) {
    uint8_t plies, verdict;

    for (plies = 0; plies <= limit; plies += 2) {
        verdict = search(plies, false);
        if (verdict != ESCAPES) {
            return verdict == MATED && find_longest(plies) ? plies : MATE_STOPPED;
        }
        mate_move = escape;
    }
    return MATE_NOT_WITHIN;
}

uint8_t mate_length(uint8_t limit) {
    uint8_t plies, verdict;

    memset(counter_moves, UINT8_MAX, sizeof counter_moves);
    memset(killers, UINT8_MAX, sizeof killers);
    moves_to_report = MATE_REPORT_INTERVAL;
    mate_move = NO_MOVE;
    if (position.mover == GOTE) {
        return defenders_length(limit);
    }
    for (plies = 1; plies <= limit; plies += 2) {
        verdict = search(plies, false);
        if (verdict == STOPPED) {
            return MATE_STOPPED;
        }
        if (verdict == MATED) {
            mate_move = *node.next;
            return plies;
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

/* Sets mate_move, where the length is known. False if stopped. */
static bool find_next_move(uint8_t length) {
    if (position.mover == SENTE) {
        if (search(length, false) == STOPPED) {
            return false;
        }
        mate_move = *node.next;
        return true;
    }
    if (!length) {
        return true;
    }
    if (search(length - 2, false) == STOPPED) {
        return false;
    }
    mate_move = escape;
    return find_longest(length);
}

bool mate_line(Move *line, uint8_t length) {
    uint8_t taken[MATE_MAX_PLIES];
    uint8_t ply, piece;
    bool is_whole;

    is_whole = true;
    for (ply = 0; ply != length && is_whole; ++ply) {
        line[ply] = mate_move;
        piece = make_move(mate_move);
        taken[ply] = piece;
        is_whole = find_next_move((uint8_t)(length - ply - 1));
    }
    while (ply) {
        --ply;
        unmake_move(line[ply], taken[ply]);
    }
    return is_whole;
}
