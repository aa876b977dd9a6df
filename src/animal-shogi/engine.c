/* Alpha-beta on a stack of its own, since nothing may recurse on the 6502. A win is seen one ply
 * before it is played, and the search never stops where the mover is under threat or might be in
 * zugzwang, so three full plies prove every win of five. */
#include "animal-shogi/engine.h"

#include <string.h>

#include "animal-shogi/evaluation.h"
#include "animal-shogi/history.h"
#include "small-game/random.h"

#define MAX_PLY 12

/* Less the plies to the position where the winning move is played. */
#define SCORE_WIN   250
#define SCORE_SURE  (SCORE_WIN - MAX_PLY - 1)
#define SCORE_FLOOR 1

#define QUIET_PLIES 4

/* Gentle looks before one move in this many. */
#define GENTLE_ODDS 3

#define LISTING_WORK    2
#define REPORT_INTERVAL 64

typedef struct {
    uint8_t proof_depth; /* wins of this many plies and two more are never missed */
    uint8_t last_depth;
    uint8_t quiet_plies; /* of captures and escapes, after the full ones */
    uint16_t budget;
} Level;

static const Level levels[OPPONENT_COUNT] = {
    {0, 1, 0, 256}, {1, 2, 0, 512}, {3, MAX_PLY - QUIET_PLIES, QUIET_PLIES, 3328}, {0, 1, 0, 256}};

uint16_t engine_work;

/* By ply. */
static uint8_t alphas[MAX_PLY + 1], betas[MAX_PLY + 1], scores[MAX_PLY + 1];
static uint8_t next_moves[MAX_PLY + 1], move_ends[MAX_PLY + 1];
static Move killers[MAX_PLY + 1]; /* the latest move to prove best there */

static uint8_t ply;
static uint8_t full_plies, last_ply;
static uint8_t depth_shown;
static uint8_t until_report;
static uint16_t budget;
static bool is_proving;
static bool is_stopped;

static bool lion_has_safe_step(void) {
    uint8_t own, step, to;

    ++engine_work;
    own = side_flags[position.mover];
    for (step = (first_step + LION)[own]; steps[step]; ++step) {
        to = steps[step];
        to += position.lion[position.mover];
        to += MARGIN;
        if (!(uint8_t)(position.cells[to] & own) && !(uint8_t)(attackers(to - MARGIN) & ~own)) {
            return true;
        }
    }
    return false;
}

static bool holds_a_piece(uint8_t flag) {
    uint8_t own;

    own = flag;
    return (position.in_hand + CHICK)[own] || (position.in_hand + GIRAFFE)[own] ||
           (position.in_hand + ELEPHANT)[own];
}

/* True if the mover surely has a move that does not lose at once. False may be a false alarm. */
static bool can_wait(void) {
    uint8_t own, other, square, piece, step, cell;

    other = position.mover ^ 1;
    if (could_win_at_once(other)) {
        return false;
    }
    own = side_flags[position.mover];
    if (holds_a_piece(own)) {
        return true;
    }
    /* Any step might leave the far rank open to a lion that is this close. */
    square = position.lion[other];
    square |= side_rows[other];
    if (ranks_ahead[square] == FAR_RANK - 1) {
        return false;
    }
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        piece = board[square];
        if (!(uint8_t)(piece & own) || KIND_OF(piece) == LION) {
            continue;
        }
        for (step = first_step[piece]; steps[step]; ++step) {
            cell = steps[step];
            cell += square;
            cell += MARGIN;
            if (!(uint8_t)(position.cells[cell] & own)) {
                return true;
            }
        }
    }
    return lion_has_safe_step();
}

static void put_killer_first(void) {
    uint8_t first, at;
    Move killer, displaced;

    first = next_moves[ply];
    killer = killers[ply];
    for (at = first; at != move_list_end; ++at) {
        if (move_list[at] == killer) {
            displaced = move_list[first];
            move_list[at] = displaced;
            move_list[first] = killer;
            return;
        }
    }
}

/* A quick win nearly always begins with an attack on the lion. On a proof's last full ply, any
 * other drop wins only by zugzwang, so it is left out if the other side has a drop to wait with. */
static void put_attacks_first(void) {
    uint8_t first, at, lion, piece, offset;
    bool needs_quiet_drops, is_drop;
    Move move, displaced;

    first = next_moves[ply];
    lion = position.mover ^ 1;
    needs_quiet_drops = ply != full_plies - 1 || !holds_a_piece(side_flags[lion]);
    lion = position.lion[lion];
    for (at = first; at != move_list_end;) {
        move = move_list[at];
        offset = MOVE_FROM(move);
        piece = board[offset];
        is_drop = piece == BORDER;
        if (is_drop) {
            piece = HAND_KIND(offset);
            piece |= side_flags[position.mover];
        }
        offset = MOVE_TO(move);
        if (can_step(piece, (uint8_t)(lion - offset))) {
            displaced = move_list[first];
            move_list[at] = displaced;
            move_list[first] = move;
            ++first;
        } else if (is_drop && !needs_quiet_drops) {
            --move_list_end;
            displaced = move_list[move_list_end];
            move_list[at] = displaced;
            continue;
        }
        ++at;
    }
}

/* Here and below, cc65 compares and negates plain variables far faster than elements of arrays. */
static void raise_alpha(uint8_t score) {
    uint8_t offered, alpha;

    offered = score;
    alpha = alphas[ply];
    if (alpha < offered) {
        alphas[ply] = offered;
    }
}

static bool is_window_open(void) {
    uint8_t alpha, beta;

    alpha = alphas[ply];
    beta = betas[ply];
    return alpha < beta;
}

/* Lists the moves worth trying in the position just reached; or none, with its score as alpha. */
static void open_node(void) {
    uint8_t which, own;

    next_moves[ply] = move_list_end;
    move_ends[ply] = move_list_end;
    if (history_has_repeat) {
        ++engine_work;
        if (history_count() == REPETITIONS_FOR_DRAW - 1) {
            raise_alpha(SCORE_EVEN);
            return;
        }
    }
    if (could_win_at_once(position.mover)) {
        raise_alpha((uint8_t)(SCORE_WIN - ply));
        return;
    }
    if (ply == last_ply || move_list_end > UINT8_MAX - MAX_MOVES) {
        raise_alpha(scores[ply]);
        return;
    }
    which = LIST_ALL;
    if (ply >= full_plies && can_wait()) {
        raise_alpha(scores[ply]);
        which = LIST_CAPTURES;
    } else {
        raise_alpha((uint8_t)(NEGATE(SCORE_WIN - 1) + ply));
        own = side_flags[position.mover];
        if ((uint8_t)(attackers(position.lion[position.mover]) | own) == BORDER) {
            which = LIST_ESCAPES;
        }
    }
    if (is_window_open()) {
        engine_work += LISTING_WORK;
        list_moves(which);
        if (is_proving && !(ply & 1)) {
            engine_work += LISTING_WORK;
            put_attacks_first();
        }
        move_ends[ply] = move_list_end;
        put_killer_first();
    }
}

static void descend(void) {
    uint8_t at, score;
    Move move;

    at = next_moves[ply];
    move = move_list[at];
    make_move(move);
    ++engine_work;
    score = move_gain(move);
    score += scores[ply];
    score = NEGATE(score);
    (scores + 1)[ply] = score;
    score = betas[ply];
    score = NEGATE(score);
    (alphas + 1)[ply] = score;
    score = alphas[ply];
    score = NEGATE(score);
    (betas + 1)[ply] = score;
    ++ply;
    open_node();
}

static void ascend(void) {
    uint8_t at, score, alpha;
    Move move;

    score = alphas[ply];
    score = NEGATE(score);
    unmake_move();
    --ply;
    move_list_end = move_ends[ply];
    at = next_moves[ply];
    alpha = alphas[ply];
    if (alpha < score) {
        alphas[ply] = score;
        move = move_list[at];
        killers[ply] = move;
    }
    ++at;
    next_moves[ply] = at;
}

static void report(void) {
    uint8_t progress;

    until_report = REPORT_INTERVAL;
    progress = UINT8_MAX;
    if (engine_work < budget) {
        progress = (uint8_t)(engine_work / (budget >> 8));
    } else if (!is_proving) {
        is_stopped = true;
    }
    if (engine_report(progress, depth_shown, killers[0])) {
        is_stopped = true;
    }
}

/* Looks for a root move that scores above `floor`, and leaves the best in killers[0]. The best so
 * far goes first, so a search that is cut short can only improve on it. Returns the score. */
static uint8_t search(uint8_t floor) {
    alphas[0] = floor;
    betas[0] = is_proving ? (uint8_t)(floor + 1) : NEGATE(SCORE_FLOOR);
    next_moves[0] = 0;
    move_list_end = move_ends[0];
    put_killer_first();
    while (!is_stopped) {
        if (next_moves[ply] != move_ends[ply] && is_window_open()) {
            descend();
            if (!--until_report) {
                report();
            }
        } else if (ply) {
            ascend();
        } else {
            break;
        }
    }
    for (; ply; --ply) {
        unmake_move();
    }
    return alphas[0];
}

/* Finishes whatever the budget says. */
static bool prove_win(uint8_t depth) {
    bool is_won;

    full_plies = depth;
    last_ply = (uint8_t)(depth + 1);
    is_proving = true;
    is_won = search(SCORE_SURE) > SCORE_SURE;
    is_proving = false;
    return is_won;
}

static Move find_winning_move(void) {
    uint8_t at, side;
    bool wins;

    side = position.mover;
    for (at = 0; at != move_list_end; ++at) {
        make_move(move_list[at]);
        wins = winner() == side;
        unmake_move();
        if (wins) {
            break;
        }
    }
    return move_list[at];
}

/* Of equal moves the first is played, so the order is what varies the play. */
static void shuffle_root(void) {
    uint8_t at, other;
    Move move;

    for (at = 1; at < move_list_end; ++at) {
        other = random_up_to(at);
        move = move_list[at];
        move_list[at] = move_list[other];
        move_list[other] = move;
    }
}

Move engine_choose(uint8_t level, uint16_t seed) {
    const Level *limits;
    uint8_t depth, score;

    limits = levels + (level - 1);
    budget = limits->budget;
    engine_work = 0;
    until_report = REPORT_INTERVAL;
    is_stopped = false;
    move_list_end = 0;
    list_moves(LIST_ALL);
    if (could_win_at_once(position.mover)) {
        return find_winning_move();
    }
    random_start(seed, history_plies);
    shuffle_root();
    if (level == LEVEL_GENTLE && random_up_to(GENTLE_ODDS - 1)) {
        return move_list[0];
    }
    move_ends[0] = move_list_end;
    scores[0] = evaluate();
    memset(killers, NO_MOVE, sizeof killers);

    /* Too short to be interrupted, so there is always a move that does not throw the lion away. */
    depth_shown = full_plies = last_ply = 1;
    search(SCORE_FLOOR);

    for (depth = 1; depth <= limits->proof_depth; depth += 2) {
        if (prove_win(depth)) {
            return killers[0];
        }
    }
    for (depth = 2; depth <= limits->last_depth && !is_stopped; ++depth) {
        depth_shown = full_plies = depth;
        last_ply = (uint8_t)(depth + limits->quiet_plies);
        score = search(SCORE_FLOOR);
        if (score > SCORE_SURE || score < NEGATE(SCORE_SURE)) {
            break;
        }
    }
    return killers[0];
}
