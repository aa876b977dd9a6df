/* The C twin of search.s. What must outlive a deeper call is kept by ply, since cc65
 * makes locals static. */
#include "quoridor/engine/search.h"

#include "quoridor/engine/evaluate.h"
#include "quoridor/engine/picker.h"
#include "quoridor/engine/status.h"
#include "quoridor/engine/table.h"
#include "quoridor/engine/work.h"

/* NOLINTBEGIN(misc-no-recursion): MAX_PLY bounds it. */

uint8_t node_beta[PLY_COUNT];
uint8_t node_tried[PLY_COUNT];

static Move best_move[PLY_COUNT];
static uint8_t bounds[PLY_COUNT];

static bool entry_settles_node(void) {
    if (entry_depth >> 2 < node_depth[ply]) {
        return false;
    }
    if (entry_score >= node_beta[ply]) {
        return (entry_depth & BOUND_AT_LEAST) != 0;
    }
    return entry_score <= node_alpha[ply] && (entry_depth & BOUND_AT_MOST);
}

static bool is_safely_ahead(void) {
    uint16_t safe = (uint16_t)(node_beta[ply] + SAFE_MARGIN * (node_depth[ply] - QUIET_DEPTH));

    if (node_depth[ply] > SAFE_DEPTH || node_alpha[ply] + 1 != node_beta[ply] ||
        safe > HIGHEST_SCORE) {
        return false;
    }
    SPEND(WORK_PER_GLANCE);
    return evaluate_within((uint8_t)(safe - 1), (uint8_t)safe) >= safe;
}

/* The score for the mover at `ply`: exact inside the window, and a bound outside it. */
static uint8_t search_node(void) {
    uint8_t score;

    if (other_distance[ply] == 0) {
        return (uint8_t)(LOWEST_SCORE + ply);
    }
    if (node_depth[ply] <= QUIET_DEPTH) {
        score = evaluate_within(node_alpha[ply], node_beta[ply]);
        if (score >= node_beta[ply] || node_depth[ply] == 0 ||
            position.walls_left[position.mover] == 0) {
            return score;
        }
        if (score > node_alpha[ply]) {
            node_alpha[ply] = score;
        }
        entry_move = NO_MOVE;
    } else {
        table_probe();
        if (entry_settles_node()) {
            return entry_score;
        }
        if (is_safely_ahead()) {
            return node_beta[ply];
        }
        if (entry_move == NO_MOVE && node_depth[ply] >= UNKNOWN_DEPTH) {
            --node_depth[ply];
        }
    }

    best_move[ply] = entry_move;
    bounds[ply] = BOUND_AT_MOST;
    node_tried[ply] = 0;
    picker_begin(entry_move);
    while (pick_move()) {
        score = search_move();
        if (work_is_over) {
            return SCORE_EVEN;
        }
        if (score > node_alpha[ply]) {
            node_alpha[ply] = score;
            best_move[ply] = node_move[ply];
            picker_reward();
            bounds[ply] = BOUND_AT_LEAST | BOUND_AT_MOST;
            if (score >= node_beta[ply]) {
                bounds[ply] = BOUND_AT_LEAST;
                break;
            }
        }
    }

    if (node_depth[ply] > QUIET_DEPTH) {
        entry_depth = (uint8_t)(node_depth[ply] << 2 | bounds[ply]);
        entry_score = node_alpha[ply];
        entry_move = best_move[ply];
        table_store();
    }
    return node_alpha[ply];
}

/* Searches the node just entered, `plies` less deep than its parent. Takes and returns scores as
 * the parent sees them. */
static uint8_t search_child(uint8_t plies, uint8_t beta) {
    uint8_t parent = (uint8_t)(ply - 1);

    node_depth[ply] = (uint8_t)(node_depth[parent] - plies);
    node_alpha[ply] = ENGINE_SCORE_FOR_OPPONENT(beta);
    node_beta[ply] = ENGINE_SCORE_FOR_OPPONENT(node_alpha[parent]);
    return ENGINE_SCORE_FOR_OPPONENT(search_node());
}

static uint8_t reduction(uint8_t parent) {
    if (node_depth[parent] < REDUCED_DEPTH || node_tried[parent] < LATE_MOVE) {
        return 0;
    }
    if (node_tried[parent] < VERY_LATE_MOVE || node_depth[parent] == REDUCED_DEPTH) {
        return 1;
    }
    return 2;
}

#define PARENT            ((uint8_t)(ply - 1))
#define NULL_WINDOW       ((uint8_t)(node_alpha[PARENT] + 1))
#define IS_SETTLED(score) (work_is_over || (score) <= node_alpha[PARENT])

/* A later move has to show cheaply that it is better before it is searched in full. */
static uint8_t search_in_stages(void) {
    uint8_t score = reduction(PARENT);

    if (score != 0) {
        score = search_child((uint8_t)(1 + score), NULL_WINDOW);
        if (IS_SETTLED(score)) {
            return score;
        }
    }
    if (node_depth[PARENT] > 1 && node_tried[PARENT] != 0 && NULL_WINDOW != node_beta[PARENT]) {
        score = search_child(1, NULL_WINDOW);
        if (IS_SETTLED(score)) {
            return score;
        }
    }
    return search_child(1, node_beta[PARENT]);
}

uint8_t search_move(void) {
    uint8_t score;

    if (POLL_IS_DUE()) {
        work_poll_to_limit();
    }
    if (work_is_over || !node_enter()) {
        return 0;
    }
    score = search_in_stages();
    node_leave();
    ++node_tried[ply];
    if (work_is_over) {
        return 0;
    }
    return score;
}

/* NOLINTEND(misc-no-recursion) */
