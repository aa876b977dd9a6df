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

/* By judge_move and the full list of moves, neither of which the search uses. */
static void check_line(const Line *line) {
    Position start = position;
    Move moves[MAX_MOVES];

    for (unsigned ply = 0; ply < line->length; ++ply) {
        if (judge_problem_move(line->moves[ply]) != MOVE_LEGAL) {
            fail(EXIT_BAD_INPUT, "a fault in the solver: %s is not legal",
                 move_to_text(line->moves[ply]));
        }
        make_move(line->moves[ply]);
    }
    if (position.mover != GOTE || list_moves(moves) != moves) {
        fail(EXIT_BAD_INPUT, "a fault in the solver: its line is no mate");
    }
    position = start;
}

static void shorten(Solution *solution, unsigned plies) {
    static Line line;
    Answer answer;

    while ((answer = dfpn_search(plies - 2)).finding == DFPN_MATE) {
        plies = answer.plies;
        if (follow(&line, plies, false)) {
            solution->line = line;
        }
    }
    if (answer.finding != DFPN_GAVE_UP && follow(&line, plies, true)) {
        solution->line = line;
        solution->is_exact = true;
    }
}

void solve(Solution *solution, uint64_t effort, uint64_t polish) {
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
    solution->finding = answer.finding;
    if (answer.finding != DFPN_MATE) {
        return;
    }
    dfpn_effort = effort;
    if (!follow(&solution->line, answer.plies, solution->is_exact)) {
        solution->finding = DFPN_GAVE_UP;
        return;
    }
    if (!solution->is_exact) {
        dfpn_effort = polish;
        shorten(solution, answer.plies);
    }
    check_line(&solution->line);
}
