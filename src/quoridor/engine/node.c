/* The C twin of node.s. */
#include "quoridor/engine/node.h"

#include <string.h>

#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/network.h"
#include "quoridor/engine/status.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/wave.h"

bool has_bypass;

static uint8_t came_from[PLY_COUNT];

/* The step as a part of the trail: an index, and a bit for trail_ahead or for trail_across. */
static uint8_t step_index[PLY_COUNT];
static uint8_t step_ahead[PLY_COUNT];
static uint8_t step_across[PLY_COUNT];

/* Finding that a wall seals a pawn in takes the longest wave of all. While the other walls stay, it
 * will do so again whenever it cuts that pawn's trail: a bit for the player says so. */
static uint8_t seals[2 * SLOT_COUNT];

/* The walls with such a bit, in the order found, and how many there were when each ply placed its
 * wall. */
static Move sealers[MAX_SEALERS];
static uint8_t sealer_count;
static uint8_t sealers_before[PLY_COUNT];

/* Each ply owns two trails, but uses its parent's for as long as they hold. */
#define OWN_TRAIL_OF(at)   ((uint8_t)((at)*2 * BOARD_SIZE))
#define OTHER_TRAIL_OF(at) ((uint8_t)(OWN_TRAIL_OF(at) + BOARD_SIZE))

static uint8_t measure(uint8_t player) {
    uint8_t distance = shortest_distance(player);

    SPEND(WORK_PER_WAVE + WORK_PER_FLOOD * wave_floods);
    return distance;
}

static uint8_t trace(uint8_t trail) {
    SPEND(WORK_PER_TRAIL);
    trace_trail(trail);
    return trail;
}

void node_set_root(void) {
    ply = 0;
    has_bypass = false;
    memset(seals, 0, sizeof seals);
    sealer_count = 0;
    own_distance[0] = measure(position.mover);
    own_exit[0] = wave_exit;
    own_trail[0] = trace(OWN_TRAIL_OF(0));
    other_distance[0] = measure(OPPONENT(position.mover));
    other_exit[0] = wave_exit;
    other_trail[0] = trace(OTHER_TRAIL_OF(0));
    is_judged[0] = false;
    network_set_root();
}

void find_step(void) {
    uint8_t square = position.pawn[position.mover];
    uint8_t index = (uint8_t)(own_trail[ply] + move_file[square]);
    uint8_t bit = bit_at[STEPS_MADE(position.mover, square)];
    uint8_t direction = (uint8_t)(position.mover * SOUTH);
    uint8_t ahead = 0;
    uint8_t across = 0;

    if (trail_ahead[index] & bit) {
        ahead = bit;
    } else if (trail_across[index] & bit) {
        across = bit;
        direction = EAST;
    } else if (trail_ahead[index] & (bit >> 1)) {
        ahead = bit >> 1;
        direction ^= 2;
    } else {
        --index;
        across = bit;
        direction = WEST;
    }
    step_index[ply] = index;
    step_ahead[ply] = ahead;
    step_across[ply] = across;
    node_step[ply] = (Move)(square + direction_step[direction]);
}

static void toggle_step(void) {
    uint8_t index = step_index[ply];

    trail_ahead[index] ^= step_ahead[ply];
    trail_across[index] ^= step_across[ply];
}

static bool cuts(Move wall, uint8_t player, uint8_t trail) {
    uint8_t index = (uint8_t)(trail + move_file[wall]);
    uint8_t rank = move_rank[wall];
    uint8_t steps;

    if (player == BLUE) {
        rank ^= 7;
    }
    if (IS_HORIZONTAL(wall)) {
        steps = trail_ahead[index] | trail_ahead[index + 1];
    } else {
        steps = trail_across[index] | trail_across[index] >> 1;
    }
    return (steps & bit_at[rank]) != 0;
}

bool cuts_other_trail(Move wall) {
    return cuts(wall, OPPONENT(position.mover), other_trail[ply]);
}

bool cuts_bypass(Move wall) {
    return cuts(wall, OPPONENT(position.mover), BYPASS_TRAIL);
}

static bool is_known_to_seal(Move wall) {
    uint8_t players = seals[wall - FIRST_VERTICAL];
    uint8_t mover = position.mover;

    return ((players & bit_at[OPPONENT(mover)]) && cuts_other_trail(wall)) ||
           ((players & bit_at[mover]) && cuts(wall, mover, own_trail[ply]));
}

static uint8_t measure_with_wall(uint8_t player, Move wall) {
    uint8_t distance = measure(player);

    if (distance == NO_ROUTE && sealer_count != MAX_SEALERS) {
        sealers[sealer_count] = wall;
        ++sealer_count;
        wall -= FIRST_VERTICAL;
        seals[wall] |= bit_at[player];
    }
    return distance;
}

static bool is_futile(void) {
    uint8_t depth = node_depth[ply];
    uint8_t allowance = 0;

    if (ply == 0 || depth > FUTILE_DEPTH) {
        return false;
    }
    if (depth > FRONTIER_DEPTH) {
        allowance = (uint8_t)(FUTILE_MARGIN * (depth - FRONTIER_DEPTH));
    }
    return (uint8_t)(evaluate_wall() + allowance) <= node_alpha[ply];
}

/* The next ply needs trails only if it can place a wall or move. */
static bool child_moves(void) {
    uint8_t depth = node_depth[ply];

    return depth > QUIET_DEPTH + 1 ||
           (depth > 1 && position.walls_left[OPPONENT(position.mover)] != 0);
}

/* Renews what the wall, which is in the lanes, changes for the next ply. */
static bool reroute(Move wall) {
    uint8_t child = (uint8_t)(ply + 1);
    uint8_t distance;

    if (cuts_other_trail(wall)) {
        distance = measure_with_wall(OPPONENT(position.mover), wall);
        own_distance[child] = distance;
        own_exit[child] = wave_exit;
        if (distance == NO_ROUTE) {
            return false;
        }
        if (is_futile()) {
            has_bypass = true;
            return false;
        }
        if (child_moves()) {
            distance = trace(OWN_TRAIL_OF(child));
            own_trail[child] = distance;
        }
    }
    if (cuts(wall, position.mover, own_trail[ply])) {
        distance = measure_with_wall(position.mover, wall);
        other_distance[child] = distance;
        other_exit[child] = wave_exit;
        if (distance == NO_ROUTE || is_futile()) {
            return false;
        }
        if (child_moves()) {
            distance = trace(OTHER_TRAIL_OF(child));
            other_trail[child] = distance;
        }
    }
    return true;
}

bool node_enter(void) {
    Move move = node_move[ply];
    uint8_t child = (uint8_t)(ply + 1);
    uint8_t mover = position.mover;
    uint8_t result;

    has_bypass = false;
    own_distance[child] = other_distance[ply];
    other_distance[child] = own_distance[ply];
    own_trail[child] = other_trail[ply];
    other_trail[child] = own_trail[ply];
    own_exit[child] = other_exit[ply];
    other_exit[child] = own_exit[ply];
    if (IS_WALL(move)) {
        if (is_known_to_seal(move)) {
            SPEND(WORK_PER_SEAL);
            return false;
        }
        SPEND(WORK_PER_WALL);
        if (MUST_GAIN() && !cuts_other_trail(move)) {
            return false;
        }
        toggle_lanes(move);
        result = reroute(move);
        toggle_lanes(move);
        if (!result) {
            /* It was on the board, and the routes were measured with it there. */
            ++engine_status.nodes;
            return false;
        }
        network_add_wall(move);
        sealers_before[ply] = sealer_count;
    }
    correction[child] = 0;
    is_judged[child] = false;
    result = make_move(move);
    came_from[ply] = result;
    if (move == node_step[ply]) {
        toggle_step();
        --other_distance[child];
    } else if (!IS_WALL(move)) {
        result = measure(mover);
        other_distance[child] = result;
        other_exit[child] = wave_exit;
        if (result != 0) {
            result = trace(OTHER_TRAIL_OF(child));
            other_trail[child] = result;
        }
    }
    SPEND(WORK_PER_MOVE);
    ++engine_status.nodes;
    ply = child;
    return true;
}

static void forget_sealers(void) {
    while (sealer_count != sealers_before[ply]) {
        --sealer_count;
        seals[sealers[sealer_count] - FIRST_VERTICAL] = 0;
    }
}

void node_leave(void) {
    has_bypass = false;
    --ply;
    if (IS_WALL(node_move[ply])) {
        network_remove_wall();
        forget_sealers();
    } else if (node_move[ply] == node_step[ply]) {
        toggle_step();
    }
    unmake_move(node_move[ply], came_from[ply]);
}
