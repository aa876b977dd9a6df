/* The C twin of picker.s. */
#include "quoridor/engine/picker.h"

#include <string.h>

#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/wall_list.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/moves.h"
#include "quoridor/rules/wave.h"
#include "quoridor/rules/zobrist.h"

/* How often each player's move has been good, and the wall that was last good at each ply. */
static uint8_t move_history[2][MOVE_COUNT];
static Move killer_wall[PLY_COUNT];

enum {
    STAGE_FIRST,
    STAGE_STEP,
    STAGE_KILLER,
    STAGE_CUTTING,
    STAGE_REST,
    STAGE_DONE
};

static uint8_t next_stage[PLY_COUNT];
static Move first_move[PLY_COUNT];
static Move tried_killer[PLY_COUNT];
/* A ply's list ends at list_top[ply + 1], and starts where its parent's ends. */
static uint8_t list_top[PLY_COUNT + 1];

static bool has_walls(void) {
    return position.walls_left[position.mover] != 0;
}

static bool is_playable_wall(Move move) {
    return IS_WALL(move) && move < MOVE_COUNT && has_walls() && wall_fit(move) == MOVE_LEGAL;
}

static bool step_is_blocked(void) {
    return node_step[ply] == position.pawn[OPPONENT(position.mover)];
}

static bool is_playable(Move move) {
    uint8_t i;

    if (IS_WALL(move)) {
        return is_playable_wall(move);
    }
    if (move == node_step[ply]) {
        return !step_is_blocked();
    }
    for (i = find_pawn_moves(); i != 0; --i) {
        if (pawn_moves[i - 1] == move) {
            return true;
        }
    }
    return false;
}

static void list_other_pawn_moves(void) {
    uint8_t i;

    for (i = find_pawn_moves(); i != 0; --i) {
        if (pawn_moves[i - 1] != node_step[ply]) {
            list_move(pawn_moves[i - 1]);
        }
    }
}

/* The fewest contacts with which a wall could add enough steps to matter. */
static uint8_t contacts_to_gain(void) {
    uint8_t child = (uint8_t)(ply + 1);
    uint8_t contacts;

    if (!MUST_GAIN()) {
        return 0;
    }
    other_distance[child] = own_distance[ply];
    own_distance[child] = other_distance[ply];
    for (contacts = 0; contacts < 2; ++contacts) {
        own_distance[child] += 2;
        if (evaluate_wall() > node_alpha[ply]) {
            break;
        }
    }
    return contacts;
}

static void list_blocker(Move wall) {
    if (is_playable_wall(wall) && !cuts_other_trail(wall)) {
        list_move(wall);
    }
}

/* The walls that would cross or overlap the reply that has been hurting. At the board's edge the
 * arithmetic gives some other wall, which does no harm. */
static void list_blockers(void) {
    Move threat = killer_wall[ply + 1];

    if (threat == NO_MOVE) {
        return;
    }
    if (IS_HORIZONTAL(threat)) {
        list_blocker((Move)(threat - SLOT_COUNT));
        list_blocker((Move)(threat - 1));
        list_blocker((Move)(threat + 1));
    } else {
        list_blocker((Move)(threat + SLOT_COUNT));
        list_blocker((Move)(threat - 8));
        list_blocker((Move)(threat + 8));
    }
}

static void list_rest(void) {
    uint8_t depth = node_depth[ply];

    if (MUST_GAIN()) {
        return;
    }
    if (!step_is_blocked()) {
        list_other_pawn_moves();
    }
    if (depth <= FRONTIER_DEPTH || !has_walls()) {
        return;
    }
    list_blockers();
    if (depth >= TOUCHING_DEPTH || (ply == 0 && depth >= ROOT_TOUCHING_DEPTH)) {
        list_quiet_walls(1);
    } else {
        list_quiet_walls(2);
    }
}

/* Lists the next stage's moves, or returns its only one. */
static Move open_stage(uint8_t stage) {
    Move move;

    switch (stage) {
    case STAGE_FIRST:
        if (is_playable(first_move[ply])) {
            return first_move[ply];
        }
        break;
    case STAGE_STEP:
        if (step_is_blocked()) {
            list_other_pawn_moves();
        } else if (node_step[ply] != first_move[ply]) {
            return node_step[ply];
        }
        break;
    case STAGE_KILLER:
        move = killer_wall[ply];
        tried_killer[ply] = move;
        if (move != first_move[ply] && is_playable_wall(move)) {
            return move;
        }
        break;
    case STAGE_CUTTING:
        if (has_walls()) {
            list_cutting_walls(contacts_to_gain());
        }
        break;
    default:
        list_rest();
        break;
    }
    return NO_MOVE;
}

/* A wall that misses the bypass would leave the other pawn no farther from home than the futile one
 * did. */
static void drop_bypassed_walls(void) {
    uint8_t kept = list_top[ply];
    uint8_t i;

    if (next_stage[ply] != STAGE_CUTTING + 1 || list_top[ply + 1] - kept < BYPASS_LIST) {
        return;
    }
    SPEND(WORK_PER_BYPASS);
    trace_bypass();
    for (i = kept; i != list_top[ply + 1]; ++i) {
        SPEND(WORK_PER_SIFTED);
        if (cuts_bypass(listed_moves[i])) {
            listed_moves[kept] = listed_moves[i];
            ++kept;
        }
    }
    list_top[ply + 1] = kept;
}

/* Removes the listed move with the best history. */
static Move take_best(void) {
    const uint8_t *history = move_history[position.mover];
    uint8_t last = (uint8_t)(list_top[ply + 1] - 1);
    uint8_t best = last;
    uint8_t i = last;
    Move move;

    while (i != list_top[ply]) {
        --i;
        if (history[listed_moves[i]] > history[listed_moves[best]]) {
            best = i;
        }
    }
    move = listed_moves[best];
    listed_moves[best] = listed_moves[last];
    list_top[ply + 1] = last;
    return move;
}

void picker_reset(uint16_t seed) {
    Move move;
    uint8_t noise;

    for (move = 0; move < MOVE_COUNT; ++move) {
        noise = zobrist_noise[(uint8_t)(seed + move)];
        noise ^= zobrist_noise[(uint8_t)(seed >> 8) ^ move];
        noise &= 3;
        move_history[RED][move] = noise;
        move_history[BLUE][move] = noise;
    }
    memset(killer_wall, NO_MOVE, sizeof killer_wall);
    list_top[0] = 0;
}

void picker_begin(Move first) {
    list_top[ply + 1] = list_top[ply];
    first_move[ply] = first;
    tried_killer[ply] = NO_MOVE;
    if (ply != 0 && node_depth[ply] <= QUIET_DEPTH) {
        node_step[ply] = NO_MOVE;
        next_stage[ply] = STAGE_KILLER;
    } else {
        find_step();
        next_stage[ply] = STAGE_FIRST;
    }
}

bool pick_move(void) {
    uint8_t stage;
    Move move;

    for (;;) {
        if (list_top[ply + 1] != list_top[ply]) {
            if (has_bypass) {
                has_bypass = false;
                drop_bypassed_walls();
                continue;
            }
            move = take_best();
            if (move == first_move[ply] || move == tried_killer[ply]) {
                continue;
            }
        } else {
            stage = next_stage[ply];
            if (stage == STAGE_DONE) {
                return false;
            }
            ++next_stage[ply];
            list_end = list_top[ply];
            move = open_stage(stage);
            list_top[ply + 1] = list_end;
        }
        if (move != NO_MOVE) {
            node_move[ply] = move;
            return true;
        }
    }
}

void picker_reward(void) {
    uint8_t *history = move_history[position.mover];
    Move move = node_move[ply];
    uint16_t sum = (uint16_t)(history[move] + node_depth[ply]);
    uint8_t i;

    if (IS_WALL(move)) {
        killer_wall[ply] = move;
    }
    if (sum <= UINT8_MAX) {
        history[move] = (uint8_t)sum;
        return;
    }
    for (i = 0; i < MOVE_COUNT; ++i) {
        history[i] >>= 1;
    }
}
