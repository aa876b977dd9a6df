#include "puzzles/verify.h"

#include <stdio.h>

#include "puzzles/line_text.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"

static const char too_hard[] = "not proved: the search is too large (see --effort)";

static void verify_solution(BookEntry *entry, const Proof *proof) {
    Move solution[RECORD_MAX_PLIES];
    const char *line = line_to_text(proof->line, proof->length);
    unsigned slip;

    for (unsigned ply = 0; ply < entry->move_count; ++ply) {
        solution[ply] = entry->moves[ply];
    }
    slip = find_slip(solution, entry->move_count);
    if (!entry->move_count) {
        entry_refuse(entry, "no solution is given; it is %s", line);
    } else if (!search_allowance) {
        entry_refuse(entry, too_hard);
    } else if (slip < entry->move_count) {
        entry_refuse(entry, "move %u, %s, does not win; the solution is %s", slip + 1,
                     move_to_text(solution[slip]), line);
    }
}

Proof verify_entry(BookEntry *entry, uint64_t allowance) {
    char key[MOVE_TEXT_SIZE];
    Proof proof;

    position_from_text(entry->position);
    if (winner() != NOBODY) {
        entry_refuse(entry, "the game is over");
        return (Proof){0};
    }
    search_allowance = allowance;
    proof = prove_puzzle();
    switch (proof.result) {
    case PROOF_SOUND:
        verify_solution(entry, &proof);
        break;
    case PROOF_NO_WIN:
        entry_refuse(entry, "every move loses");
        break;
    case PROOF_SECOND_WIN:
        snprintf(key, sizeof key, "%s", move_to_text(proof.line[0]));
        entry_refuse(entry, "both %s and %s win", key, move_to_text(proof.spoiler));
        break;
    case PROOF_UNDECIDED:
        entry_refuse(entry, "not proved: after %s neither side forces a win in %d plies",
                     move_to_text(proof.spoiler), MAX_PROOF_PLIES);
        break;
    case PROOF_TOO_HARD:
        entry_refuse(entry, too_hard);
        break;
    }
    return proof;
}

bool entry_is_judged(const BookEntry *entry) {
    return entry_tag(entry, "Judged") != NULL;
}

Judgement verify_judged_entry(BookEntry *entry) {
    char key[MOVE_TEXT_SIZE];
    Judgement judgement;

    if (!entry->move_count) {
        entry_refuse(entry, "no solution");
        return (Judgement){0};
    }
    position_from_text(entry->position);
    judgement = judge_key(entry->moves[0]);
    snprintf(key, sizeof key, "%s", move_to_text(entry->moves[0]));
    if (judgement.rival == NO_MOVE) {
        entry_refuse(entry, "%s is the only legal move", key);
    } else if (judgement.lead < SCORE_PER_STEP) {
        entry_refuse(entry, "%s is not judged a step ahead of %s", key,
                     move_to_text(judgement.rival));
    }
    return judgement;
}
