#include "puzzle-maker/traits.h"

Effect effect_of(Move move) {
    uint8_t own = position.mover;
    Effect effect = {-survey_distance(OPPONENT(own)), survey_distance(own)};
    uint8_t from = survey_make(move);

    effect.delay += survey_distance(OPPONENT(own));
    effect.advance -= survey_distance(own);
    survey_unmake(move, from);
    return effect;
}

static void count_rivals(Traits *traits, Move key) {
    Move moves[MAX_LEGAL_MOVES];

    for (unsigned count = survey_moves(moves), i = 0; i < count; ++i) {
        Effect effect = effect_of(moves[i]);
        int margin = effect.delay + effect.advance - traits->delay - traits->advance;

        if (effect.delay > traits->best_delay) {
            traits->best_delay = effect.delay;
        }
        if (moves[i] != key) {
            traits->rival_steps += !IS_WALL(moves[i]) && effect.advance >= traits->advance;
            traits->rivals += margin >= 0;
            traits->betters += margin > 0;
        }
    }
}

static Move find_threat(void) {
    Move moves[MAX_LEGAL_MOVES];
    Move threat = NO_MOVE;

    position.mover = OPPONENT(position.mover);
    for (unsigned count = survey_moves(moves), i = 0; i < count && threat == NO_MOVE; ++i) {
        if (IS_WALL(moves[i])) {
            threat = moves[i];
        }
    }
    position.mover = OPPONENT(position.mover);
    return threat;
}

Traits traits_of(const Proof *proof) {
    Move key = proof->line[0];
    Effect effect = effect_of(key);
    Traits traits = {.plies = (int)proof->length,
                     .own_hand = position.walls_left[position.mover],
                     .other_hand = position.walls_left[OPPONENT(position.mover)],
                     .is_wall = IS_WALL(key),
                     .delay = effect.delay,
                     .advance = effect.advance};

    for (unsigned ply = 0; ply < proof->length; ++ply) {
        if (IS_WALL(proof->line[ply])) {
            ++*(ply % 2 ? &traits.other_placed : &traits.own_placed);
            *(ply % 2 ? &traits.other_wall : &traits.later_wall) = proof->line[ply];
        }
    }
    traits.threat = find_threat();
    count_rivals(&traits, key);
    return traits;
}
