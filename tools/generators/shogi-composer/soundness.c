#include "shogi-composer/soundness.h"

#include "shogi/dfpn/search.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/mate.h"

#define MOST_REPORTS       120
#define QUICK_EFFORT       100
#define THOROUGH_EFFORT    10000
#define QUICK_KILOBYTES    64
#define THOROUGH_KILOBYTES 4096

static unsigned reports;
static bool has_stopped;

bool mate_report(uint8_t plies, uint8_t progress) {
    (void)plies;
    (void)progress;
    has_stopped |= ++reports > MOST_REPORTS;
    return reports > MOST_REPORTS;
}

unsigned quick_mate_length(unsigned limit) {
    reports = 0;
    return mate_length((uint8_t)limit);
}

unsigned length_after(Move move, unsigned limit) {
    uint8_t taken = make_move(move);
    unsigned length = quick_mate_length(limit);

    unmake_move(move, taken);
    return length;
}

/* The checks that mate within `plies`, of which there must be one. */
static unsigned count_mates(unsigned plies, Move *one) {
    Move checks[MAX_MOVES];
    unsigned count = 0;

    for (const Move *check = list_checks(checks); check-- > checks;) {
        unsigned length = length_after(*check, plies - 1);

        if (length < plies || length == MATE_STOPPED) {
            *one = *check;
            ++count;
        }
    }
    return count;
}

/* `place` is a cell or a count in hand, which becomes `without`. */
static bool remove_if_idle(uint8_t *place, uint8_t without, Move key, unsigned plies) {
    Position before = position;

    *place = without;
    give_defender_the_rest();
    if (!position_settle() && judge_problem_move(key) == MOVE_LEGAL &&
        length_after(key, plies - 1) == plies - 1 && count_mates(plies, &key) == 1) {
        return true;
    }
    position = before;
    return false;
}

bool remove_idle_pieces(Move key, unsigned plies) {
    has_stopped = false;
    for (bool has_removed = true; has_removed;) {
        has_removed = false;
        for (unsigned square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
            if (UNPROMOTED(position.cells[square])) {
                has_removed |= remove_if_idle(&position.cells[square], EMPTY, key, plies);
            }
        }
        for (uint8_t *held = &position.in_hand[SENTE | PAWN];
             held <= &position.in_hand[SENTE | GOLD]; ++held) {
            has_removed |= *held && remove_if_idle(held, *held - 1, key, plies);
        }
    }
    return !has_stopped;
}

// NOLINTNEXTLINE(misc-no-recursion): a work is short
unsigned count_duals(unsigned plies, unsigned most) {
    Move moves[MAX_MOVES];
    Move key = NO_MOVE;
    unsigned duals = count_mates(plies, &key) - 1;

    if (plies == 1 || duals > most) {
        return duals;
    }
    uint8_t taken = make_move(key);

    for (const Move *defence = list_evasions(moves); duals <= most && defence-- > moves;) {
        uint8_t lost = make_move(*defence);
        unsigned length = plies == 3 ? MATE_NOT_WITHIN : quick_mate_length(plies - 4);

        duals += length > plies ? count_duals(plies - 2, most - duals) : 0;
        unmake_move(*defence, lost);
    }
    unmake_move(key, taken);
    return duals;
}

bool has_slower_mate(const Move *line, unsigned plies, bool is_thorough) {
    const Position start = position;
    Move checks[MAX_MOVES];
    bool is_found = false;

    table_reset(is_thorough ? THOROUGH_KILOBYTES : QUICK_KILOBYTES);
    for (unsigned ply = 0; !ply || ply + 1 < plies; ply += 2) {
        if (ply) {
            make_move(line[ply - 2]);
            make_move(line[ply - 1]);
        }
        for (const Move *check = list_checks(checks); !is_found && check-- > checks;) {
            uint8_t taken = make_move(*check);

            dfpn_effort = is_thorough ? THOROUGH_EFFORT : QUICK_EFFORT;
            Finding finding = *check == line[ply] ? DFPN_NO_MATE : dfpn_search(ANY_LENGTH).finding;

            is_found = finding == DFPN_MATE;
            unmake_move(*check, taken);
        }
    }
    position = start;
    return is_found;
}
