#include "shogi-composer/work.h"

#include <stdlib.h>

#include "shogi-composer/soundness.h"
#include "shogi/dfpn/hand.h"
#include "shogi/rules/attacks.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/mate.h"

#define MOST_DUALS 3

/* What problemists prize, in points. */
enum {
    MERIT_FLAW = -7,
    MERIT_SACRIFICE = 20,
    MERIT_MAJOR_SACRIFICE = 5, /* more */
    MERIT_BOARD_SACRIFICE = 4, /* more */
    MERIT_OFFER = 5,           /* a piece that could be taken, and is not */
    MERIT_DISCOVERY = 5,
    MERIT_DECLINED_PROMOTION = 6,
    MERIT_CAPTURE = -10,
    MERIT_FIRST_CAPTURE = -10, /* more */
    MERIT_ATTACKER = -4,
    MERIT_DEFENDER = 0,
    MERIT_PROMOTED_PIECE = -1, /* more */
    MOST_TRIES_COUNTED = 6,    /* a point for each other check, up to this many a move */
    NEAR_SQUARES = 3           /* a point off for each square that a piece stands beyond */
};

static bool is_major(uint8_t kind) {
    return UNPROMOTED(kind) == ROOK || UNPROMOTED(kind) == BISHOP;
}

static void appraise_board(Work *work) {
    for (unsigned square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        uint8_t kind = KIND_OF(position.cells[square]);
        int files = abs(FILE_OF(square) - FILE_OF(position.enemy_king));
        int ranks = abs(RANK_OF(square) - RANK_OF(position.enemy_king));
        int distance = files > ranks ? files : ranks;

        if (kind) {
            ++work->pieces;
            work->merit += (position.cells[square] & SENTE ? MERIT_ATTACKER : MERIT_DEFENDER) +
                           (kind > KING) * MERIT_PROMOTED_PIECE -
                           (distance > NEAR_SQUARES ? distance - NEAR_SQUARES : 0);
        }
    }
}

/* Makes the check. */
static void appraise_check(Work *work, unsigned ply) {
    Move checks[MAX_MOVES];
    Move move = work->line[ply];
    uint8_t from = MOVE_FROM(move), to = MOVE_TO(move);
    uint8_t piece = IS_HAND(from) ? SENTE | from : position.cells[from];
    int tries = (int)(list_checks(checks) - checks);
    bool is_given = ply + 1 < work->length && MOVE_TO(work->line[ply + 1]) == to;
    bool declines = !IS_HAND(from) && !(move & PROMOTES) &&
                    (rank_bits[from] | rank_bits[to]) & promotion_bits[piece];
    bool takes = make_move(move);
    bool discovers = find_attackers(position.own_king, SENTE) == 2 || attacker_squares[0] != to;
    bool is_sacrifice = is_given && !takes;
    bool is_offer =
        !is_given && find_attackers(to, GOTE) && attacker_squares[0] != position.own_king;

    work->checkers[ply / 2] = KIND_OF(piece);
    work->tries += (unsigned)tries;
    work->sacrifices += is_sacrifice;
    work->signature = work->signature * 127 + (unsigned)(KIND_OF(piece) << 3 | IS_HAND(from) << 2 |
                                                         is_sacrifice << 1 | discovers);
    if (work->length == 1 || (work->length == 3 && !ply)) {
        work->signature = work->signature * 521 + (uint8_t)(to - position.own_king) * 2U + is_offer;
    }
    work->merit += (tries < MOST_TRIES_COUNTED ? tries : MOST_TRIES_COUNTED) +
                   is_sacrifice * (MERIT_SACRIFICE + is_major(piece) * MERIT_MAJOR_SACRIFICE +
                                   !IS_HAND(from) * MERIT_BOARD_SACRIFICE) +
                   is_offer * MERIT_OFFER + discovers * MERIT_DISCOVERY +
                   declines * MERIT_DECLINED_PROMOTION +
                   takes * (MERIT_CAPTURE + !ply * MERIT_FIRST_CAPTURE);
}

static bool sketch(Work *work, unsigned limit, Move key) {
    give_defender_the_rest();
    if (position_settle() || problem_fault() || has_two_pawns_on_a_file()) {
        return false;
    }
    if (key != NO_MOVE &&
        (judge_problem_move(key) != MOVE_LEGAL || length_after(key, limit - 1) != limit - 1)) {
        return false;
    }
    *work = (Work){position, quick_mate_length(limit), .merit = 0};
    if (work->length > limit || !mate_line(work->line, (uint8_t)work->length)) {
        return false;
    }
    appraise_board(work);
    for (unsigned ply = 0; ply < work->length; ++ply) {
        if (ply % 2) {
            make_move(work->line[ply]);
        } else {
            appraise_check(work, ply);
        }
    }
    work->flaws = hand_of(SENTE) != 0;
    work->merit += (int)work->flaws * MERIT_FLAW;
    return true;
}

bool work_sketch(Work *work, unsigned limit, Move key) {
    if (!sketch(work, limit, key)) {
        return false;
    }
    Hand spare = hand_of(SENTE);

    position = work->start;
    spare = hand_min(spare, hand_of(SENTE));
    for (unsigned kind = PAWN; kind <= GOLD; ++kind) {
        position.in_hand[SENTE + kind] -= (uint8_t)hand_count(spare, kind);
    }
    return !spare || sketch(work, work->length, work->line[0]);
}

bool work_finish(Work *work, int least_merit) {
    unsigned most = (unsigned)((least_merit - work->merit) / MERIT_FLAW);

    position = work->start;
    unsigned flaws = count_duals(work->length, most < MOST_DUALS ? most : MOST_DUALS);

    if (!flaws && !work->flaws) {
        if (!remove_idle_pieces(work->line[0], work->length) ||
            !work_sketch(work, work->length, NO_MOVE)) {
            return false;
        }
        position = work->start;
        flaws = count_duals(work->length, MOST_DUALS);
        flaws += !flaws && has_slower_mate(work->line, work->length, false);
    } else {
        ++flaws;
    }
    work->flaws += flaws;
    work->is_sound = !work->flaws;
    work->merit += (int)flaws * MERIT_FLAW;
    return flaws <= MOST_DUALS;
}
