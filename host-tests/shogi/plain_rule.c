#include "shogi/plain_rule.h"

#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"

// NOLINTBEGIN(misc-no-recursion): positions_left bounds it

static unsigned positions_left, handed_back;

static unsigned defenders_length(unsigned limit);

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

static unsigned attackers_length(unsigned limit) {
    const Position before = position;
    Move moves[MAX_MOVES];
    unsigned best = TOO_LONG;

    for (const Move *move = list_checks(moves); move-- > moves && best > 1; position = before) {
        make_move(*move);
        best = smaller(best, 1 + defenders_length(smaller(limit, best - 2) - 1));
    }
    return best;
}

static unsigned length_by(Move defence, unsigned limit) {
    const Position before = position;

    make_move(defence);
    unsigned length = limit ? 1 + attackers_length(limit - 1) : TOO_LONG;

    position = before;
    return length;
}

/* Once the drop is taken with check, and handed back. */
static unsigned length_without(Move drop, unsigned limit) {
    const Position before = position;
    Move moves[MAX_MOVES];
    unsigned best = TOO_LONG;

    make_move(drop);
    const Position dropped = position;

    for (const Move *move = list_moves(moves); move-- > moves; position = dropped) {
        make_move(*move);
        if (MOVE_TO(*move) == MOVE_TO(drop) && is_in_check()) {
            --position.in_hand[SENTE | MOVE_FROM(drop)];
            ++position.in_hand[GOTE | MOVE_FROM(drop)];
            /* Discovered checks can go round for ever. */
            positions_left = ++handed_back > BOARD_SIZE ? 0 : positions_left;
            best = smaller(best, defenders_length(limit));
            --handed_back;
        }
    }
    position = before;
    return best;
}

static unsigned defenders_length(unsigned limit) {
    Move moves[MAX_MOVES];
    unsigned with[MAX_MOVES], without[MAX_MOVES];
    unsigned count = (unsigned)(list_evasions(moves) - moves), length = 0;

    if (!positions_left) {
        return TOO_LONG;
    }
    --positions_left;
    for (unsigned i = 0; i < count; ++i) {
        bool is_drop = IS_HAND(MOVE_FROM(moves[i]));

        with[i] = length_by(moves[i], limit);
        without[i] = is_drop ? length_without(moves[i], limit) : TOO_LONG;
        if (with[i] > limit && without[i] > limit) {
            return TOO_LONG;
        }
        length = !is_drop && with[i] > length ? with[i] : length;
    }
    for (;;) {
        unsigned shortest_that_counts = TOO_HEAVY;

        for (unsigned i = 0; i < count; ++i) {
            if (with[i] > length && without[i] > length) {
                shortest_that_counts = smaller(shortest_that_counts, with[i]);
            }
        }
        if (shortest_that_counts == TOO_HEAVY) {
            return length;
        }
        length = shortest_that_counts;
        if (length > limit) {
            return TOO_LONG;
        }
    }
}

// NOLINTEND(misc-no-recursion)

unsigned plain_length(unsigned limit, unsigned positions) {
    positions_left = positions;
    unsigned length = (position.mover == SENTE ? attackers_length : defenders_length)(limit);

    return !positions_left ? TOO_HEAVY : length > limit ? TOO_LONG : length;
}
