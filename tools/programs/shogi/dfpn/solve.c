#include "shogi/dfpn/solve.h"

#include "cli/report.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"

#define ALWAYS_EXACT_PLIES 7

/* Follows a proof of at most `plies`. In an exact line the defender must outlast two plies fewer.
 * What the table has dropped is searched again. False if the effort ran out. */
static bool follow(Line *line, unsigned plies, bool is_exact) {
    Position start = position;
    Answer answer;

    for (line->length = 0;; ++line->length) {
        bool outlasts = is_exact && position.mover == GOTE && plies;

        answer = dfpn_search(outlasts ? plies - 2 : plies);
        if (answer.finding == DFPN_GAVE_UP || answer.move == NO_MOVE) {
            break;
        }
        plies = (outlasts ? plies : answer.plies) - 1;
        line->moves[line->length] = answer.move;
        make_move(answer.move);
    }
    position = start;
    return answer.finding == DFPN_MATE;
}

static bool has_only_drops(void) {
    Move moves[MAX_MOVES];

    for (const Move *move = list_moves(moves); move-- > moves;) {
        if (!IS_HAND(MOVE_FROM(*move))) {
            return false;
        }
    }
    return true;
}

/* By judge_move and the full list of moves, neither of which the search uses. */
static void check_line(const Line *line) {
    Position start = position;

    for (unsigned ply = 0; ply < line->length; ++ply) {
        if (judge_problem_move(line->moves[ply]) != MOVE_LEGAL) {
            fail(EXIT_BAD_INPUT, "a fault in the solver: %s is not legal",
                 move_to_text(line->moves[ply]));
        }
        make_move(line->moves[ply]);
    }
    if (position.mover != GOTE || !has_only_drops()) {
        fail(EXIT_BAD_INPUT, "a fault in the solver: its line is no mate");
    }
    position = start;
}

/* Against every legal defence. True if the line is then the best play. */
static bool shorten(Solution *solution, unsigned plies) {
    static Line line;
    Answer answer;

    while ((answer = dfpn_search(plies - 2)).finding == DFPN_MATE) {
        plies = answer.plies;
        if (follow(&line, plies, false)) {
            solution->line = line;
        }
    }
    if (answer.finding == DFPN_GAVE_UP || !follow(&line, plies, true)) {
        return false;
    }
    solution->line = line;
    return true;
}

/* True if it is a mate, whose line is then in the solution. */
static bool take_answer(Solution *solution, Answer answer, uint64_t effort) {
    dfpn_effort = effort;
    solution->finding = answer.finding == DFPN_NO_MATE ? DFPN_NO_MATE : DFPN_GAVE_UP;
    if (answer.finding == DFPN_MATE && follow(&solution->line, answer.plies, solution->is_exact)) {
        solution->finding = DFPN_MATE;
    }
    return solution->finding == DFPN_MATE;
}

void solve_strictly(Solution *solution, uint64_t effort, uint64_t polish) {
    Answer answer = {.finding = DFPN_NOT_WITHIN};

    dfpn_effort = effort;
    for (unsigned limit = position.mover == SENTE;
         limit <= ALWAYS_EXACT_PLIES && answer.finding == DFPN_NOT_WITHIN; limit += 2) {
        answer = dfpn_search(limit);
    }
    solution->is_exact = answer.finding == DFPN_MATE;
    if (answer.finding == DFPN_NOT_WITHIN) {
        answer = dfpn_search(ANY_LENGTH);
    }
    if (!take_answer(solution, answer, effort)) {
        return;
    }
    if (!solution->is_exact) {
        dfpn_effort = polish;
        solution->is_exact = shorten(solution, answer.plies);
    }
    check_line(&solution->line);
}

/* Tries each length from `plies` up to `most`. */
static Finding count_upward(Solution *solution, unsigned plies, unsigned most) {
    for (; plies <= most; plies += 2) {
        Finding finding = mates_within(plies);

        if (finding == DFPN_MATE && find_best_line(&solution->line, plies)) {
            solution->is_exact = true;
            return DFPN_MATE;
        }
        if (finding != DFPN_NOT_WITHIN) {
            return DFPN_GAVE_UP;
        }
    }
    return DFPN_NOT_WITHIN;
}

void cut_futile_ending(Line *line) {
    const Position start = position;

    for (unsigned ply = 0; ply < line->length; make_move(line->moves[ply++])) {
        if (position.mover == GOTE && mates_within(0) == DFPN_MATE) {
            line->length = ply;
            break;
        }
    }
    position = start;
}

/* The players' length lies between the lenient one and that of any real mate. */
static void recount(Solution *solution, unsigned most) {
    unsigned least = most;
    Answer answer;

    while ((answer = dfpn_search_leniently(least - 2)).finding == DFPN_MATE &&
           (least = answer.plies) > ALWAYS_EXACT_PLIES) {
    }
    if (answer.finding != DFPN_GAVE_UP) {
        count_upward(solution, least, most);
    }
}

static void solve_long(Solution *solution, uint64_t effort, uint64_t polish) {
    Answer answer = dfpn_search(ANY_LENGTH);

    if (!take_answer(solution, answer, effort)) {
        return;
    }
    dfpn_effort = polish;
    recount(solution, answer.plies);
    if (!solution->is_exact) {
        dfpn_effort = polish;
        shorten(solution, answer.plies);
        dfpn_effort = effort;
        cut_futile_ending(&solution->line);
    }
}

void solve(Solution *solution, uint64_t effort, uint64_t polish) {
    dfpn_effort = effort;
    solution->is_exact = false;
    solution->finding = count_upward(solution, position.mover == SENTE, ALWAYS_EXACT_PLIES);
    if (solution->finding == DFPN_NOT_WITHIN) {
        solve_long(solution, effort, polish);
    }
    if (solution->finding == DFPN_MATE) {
        check_line(&solution->line);
    }
}
