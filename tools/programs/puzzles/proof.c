#include "puzzles/proof.h"

static Fate fate_after(Move move) {
    uint8_t from = survey_make(move);
    Fate fate = find_fate();

    survey_unmake(move, from);
    return fate;
}

/* `solver` wins in `plies`. Of equal moves, the one that looks best in the race is chosen. */
static Move best_play(uint8_t solver, unsigned *plies) {
    Move moves[MAX_LEGAL_MOVES];
    unsigned count = survey_moves(moves);
    bool is_solver = position.mover == solver;
    Move best = NO_MOVE;
    unsigned best_plies = 0;

    for (unsigned i = 0; i < count; ++i) {
        uint8_t from = survey_make(moves[i]);
        unsigned needed = *plies - 1;
        bool wins = forces_win(solver, needed);

        while (wins && needed >= 2 && forces_win(solver, needed - 2)) {
            needed -= 2;
        }
        survey_unmake(moves[i], from);
        if (wins && (best == NO_MOVE || (is_solver ? needed < best_plies : needed > best_plies))) {
            best = moves[i];
            best_plies = needed;
        }
    }
    *plies = best_plies;
    return best;
}

static void play_out(Proof *proof, unsigned plies) {
    Position start = position;

    survey_make(proof->line[0]);
    jumps_hoped_for = 1;
    while (winner() == NOBODY) {
        Move move = best_play(start.mover, &plies);

        if (!search_allowance) {
            proof->result = PROOF_TOO_HARD;
            break;
        }
        proof->line[proof->length++] = move;
        survey_make(move);
    }
    jumps_hoped_for = 0;
    position = start;
    survey_begin();
}

Proof prove_puzzle(void) {
    Proof proof = {.result = PROOF_NO_WIN, .spoiler = NO_MOVE};
    Move moves[MAX_LEGAL_MOVES];
    unsigned count;
    unsigned plies = 0;

    survey_begin();
    count = survey_moves(moves);
    for (unsigned i = 0; i < count; ++i) {
        Fate fate = fate_after(moves[i]);

        if (fate.winner == OPPONENT(position.mover)) {
            continue;
        }
        if (fate.winner == NOBODY || proof.length) {
            proof.spoiler = moves[i];
            proof.result = fate.winner != NOBODY ? PROOF_SECOND_WIN
                           : search_allowance    ? PROOF_UNDECIDED
                                                 : PROOF_TOO_HARD;
            return proof;
        }
        proof.result = PROOF_SOUND;
        proof.line[proof.length++] = moves[i];
        plies = fate.plies;
    }
    if (proof.result == PROOF_SOUND) {
        play_out(&proof, plies);
    }
    return proof;
}

unsigned find_slip(const Move *line, unsigned length) {
    Position start = position;
    unsigned index = 0;

    survey_begin();
    for (; index < length; ++index) {
        survey_make(line[index]);
        if (position.mover != start.mover && find_fate().winner != start.mover) {
            break;
        }
    }
    position = start;
    return index;
}
