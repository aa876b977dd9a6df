#include "quoridor/engine/deepen.h"

#include <string.h>

#include "quoridor/engine/dice.h"
#include "quoridor/engine/picker.h"
#include "quoridor/engine/search.h"
#include "quoridor/engine/status.h"
#include "quoridor/engine/table.h"
#include "quoridor/engine/work.h"
#include "quoridor/rules/moves.h"

#define SHORTEST_CYCLE 4

SearchOrder search_order;
const Move *left_out_moves;
uint8_t left_out_count;

static Move repeating_moves[MAX_PAWN_MOVES];

static void find_repeating_moves(void) {
    uint8_t i;
    uint8_t from;
    const Move *last;
    Move move;

    memset(repeating_moves, NO_MOVE, sizeof repeating_moves);
    if (search_order.game == NULL || search_order.game->count < SHORTEST_CYCLE - 1) {
        return;
    }
    /* No position from before a wall can come again. */
    last = search_order.game->moves + search_order.game->count;
    for (i = SHORTEST_CYCLE - 1; i != 0; --i) {
        --last;
        if (IS_WALL(*last)) {
            return;
        }
    }
    for (i = find_pawn_moves(); i != 0;) {
        --i;
        work_poll_if_watched();
        find_pawn_moves(); /* again, as the watcher may have used the rules */
        move = pawn_moves[i];
        from = make_move(move);
        if (count_occurrences(search_order.game) != 0) {
            repeating_moves[i] = move;
        }
        unmake_move(move, from);
    }
}

/* A player who is losing whatever they do should head for home or hinder the other, not pace about
 * or throw walls away to put it off. The move has just been searched. */
static bool dawdles(Move move, uint8_t score) {
    if (score > SCORE_EVEN - HOPELESS_SCORE || move == node_step[0] || move == search_order.only ||
        left_out_count) {
        return false;
    }
    if (IS_WALL(move)) {
        return own_distance[1] == other_distance[0];
    }
    return node_step[0] != position.pawn[OPPONENT(position.mover)];
}

static void search_root(void) {
    uint8_t score;
    uint8_t whim;
    uint8_t to_beat = LOWEST_SCORE; /* a score with its whim */
    Move move;

    node_beta[0] = HIGHEST_SCORE;
    node_tried[0] = 0;
    picker_begin(engine_status.best);
    while (!work_is_over && pick_move()) {
        move = node_move[0];
        if (left_out_count && memchr(left_out_moves, move, left_out_count)) {
            continue;
        }
        whim = throw_die(move) & search_order.max_whim;
        node_alpha[0] = to_beat;
        if (to_beat > SCORE_LOST && to_beat < SCORE_WON) {
            node_alpha[0] -= whim;
        }
        score = SCORE_EVEN;
        if (IS_WALL(move) || memchr(repeating_moves, move, MAX_PAWN_MOVES) == NULL) {
            score = search_move();
        } else if (move == search_order.only) {
            search_order.only = NO_MOVE;
        }
        if (score > node_alpha[0] && !dawdles(move, score)) {
            to_beat = score;
            if (score > SCORE_LOST && score < SCORE_WON - MAX_WHIM) {
                to_beat += whim;
            }
            picker_reward();
            engine_status.best = move;
            engine_status.score = score;
            engine_status.depth = node_depth[0];
        }
        if (move == search_order.only) {
            return;
        }
    }
}

static bool has_thought_enough(void) {
    uint16_t last_start = search_order.last_start;
    uint8_t score = engine_status.score;

    if (score < SCORE_EVEN) {
        score = ENGINE_SCORE_FOR_OPPONENT(score);
    }
    if (score >= SCORE_EVEN + DECIDED_SCORE) {
        last_start /= 8;
    } else if (score >= SCORE_EVEN + CLEAR_SCORE || WALLS_IN_HAND() >= OPENING_HANDS) {
        last_start /= 4;
    }
    return work_slices >= last_start;
}

void deepen(void) {
    SPEND(WORK_PER_SEARCH);
    find_repeating_moves();
    table_clear();
    work_poll_if_watched();
    picker_reset(dice_seed);
    node_depth[0] = 1;
    for (;;) {
        search_root();
        if (work_is_over || has_thought_enough() || node_depth[0] >= search_order.max_depth ||
            engine_status.score >= SCORE_WON || engine_status.score <= SCORE_LOST) {
            return;
        }
        ++node_depth[0];
    }
}
