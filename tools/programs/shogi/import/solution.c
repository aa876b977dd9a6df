/* Sees that an entry has a solution that can be played. */
#include <string.h>

#include "shell/game.h"
#include "shogi/import/entry.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/solver/futile.h"
#include "shogi/turning.h"

/* Fails unless each of SENTE's moves checks, or it is said to be a brinkmate. */
static bool require_checks(Import *entry) {
    const Line *line = &entry->line;
    unsigned ply = 0;

    while (ply < line->length && judge_problem_move(line->moves[ply]) == MOVE_LEGAL) {
        make_move(line->moves[ply++]);
    }
    position = entry->start;
    entry->is_brinkmate |= ply < line->length && entry->mentions_brinkmate;
    if (ply < line->length && !entry->is_brinkmate) {
        Move move = line->moves[ply];

        entry_fail(entry, &(ImportFile){.line_number = entry->first_line},
                   "no mate problem: move %u, %s, gives no check", ply + 1,
                   move_to_text(entry->is_turned ? turned_move(move) : move));
    }
    return !*entry->fault.message;
}

/* Solves on from wherever the file's line stops short of mate. */
static void finish_solution(Import *entry, uint64_t effort) {
    static Solution rest;
    Line *line = &entry->line;
    unsigned given = line->length;

    for (unsigned ply = 0; ply < given; ++ply) {
        make_move(line->moves[ply]);
    }
    if (position.mover == GOTE && can_only_interpose()) {
        return;
    }
    search_afresh();
    solve(&rest, effort, effort / POLISH_SHARE);
    if (rest.finding == DFPN_MATE && given + rest.line.length <= DFPN_MAX_PLIES) {
        memcpy(line->moves + given, rest.line.moves, rest.line.length * sizeof(Move));
        line->length += rest.line.length;
        entry->is_completed = given;
    } else if (given && entry->mentions_brinkmate) {
        entry->is_brinkmate = true;
    } else if (given) {
        entry_reject(entry, "the solution does not end in mate");
    } else {
        entry_reject(entry, rest.finding == DFPN_NO_MATE
                                ? "no mate"
                                : "no solution is given, and the solver gave up");
    }
}

void entry_make_playable(Import *entry, uint64_t effort) {
    if (require_checks(entry) && (!entry->is_brinkmate || !entry->line.length)) {
        finish_solution(entry, effort);
    }
    if (entry->line.length > GAME_MAX_PLIES) {
        entry_reject(entry, "the solution is too long for a book");
    }
    position = entry->start;
}
