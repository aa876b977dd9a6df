#include "puzzles/forced_win.h"

#include <string.h>

#define MEMO_BITS   21
#define WATCH_EVERY 4096
#define NEVER       UINT8_MAX

/* The whole position is the key, so no proof rests on a hash. */
typedef struct {
    WallSet walls;
    uint32_t rest;
    uint8_t wins_within;
    uint8_t fails_within;
    Move decisive; /* the move that last settled the question */
} Memo;

uint64_t search_allowance;
void (*search_watcher)(void);
unsigned jumps_hoped_for;

static Memo memos[1 << MEMO_BITS];

/* Never 0, as the pawns are on different squares. */
static uint32_t rest_of_key(uint8_t player) {
    return (uint32_t)(position.pawn[RED] | position.pawn[BLUE] << 7 |
                      position.walls_left[RED] << 14 | position.walls_left[BLUE] << 19 |
                      position.mover << 24 | player << 25) |
           jumps_hoped_for << 26;
}

static Memo *place_for(uint32_t rest) {
    return &memos[survey_hash(rest) >> (64 - MEMO_BITS)];
}

static Memo recall(uint8_t player) {
    uint32_t rest = rest_of_key(player);
    const Memo *memo = place_for(rest);

    if (memo->rest == rest && memcmp(&memo->walls, &survey_walls, sizeof survey_walls) == 0) {
        return *memo;
    }
    return (Memo){survey_walls, rest, NEVER, 0, NO_MOVE};
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool wins_after(Move move, uint8_t player, unsigned plies) {
    uint8_t from = survey_make(move);
    bool wins = forces_win(player, plies - 1);

    survey_unmake(move, from);
    return wins;
}

static bool needs_wall(void) {
    return position.walls_left[position.mover] &&
           survey_distance(position.mover) > survey_distance(OPPONENT(position.mover));
}

/* The player needs one move that wins, and the other side one that does not lose. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool search_moves(Move *decisive, uint8_t player, unsigned plies) {
    bool wanted = position.mover == player;
    Move moves[MAX_LEGAL_MOVES];
    unsigned count;

    if (*decisive == NO_MOVE && !needs_wall()) {
        *decisive = survey_best_step();
    }
    if (*decisive != NO_MOVE && wins_after(*decisive, player, plies) == wanted) {
        return wanted;
    }
    count = survey_moves(moves);
    for (unsigned i = 0; i < count; ++i) {
        if (moves[i] != *decisive && wins_after(moves[i], player, plies) == wanted) {
            *decisive = moves[i];
            return wanted;
        }
    }
    return count && !wanted;
}

// NOLINTNEXTLINE(misc-no-recursion)
bool forces_win(uint8_t player, unsigned plies) {
    unsigned turns = (plies + (position.mover == player)) / 2;
    uint8_t home = winner();
    Memo memo;
    bool wins;

    if (home != NOBODY) {
        return home == player;
    }
    if (!turns || survey_distance(player) > turns + jumps_hoped_for) {
        return false;
    }
    plies = 2 * turns - (position.mover == player);
    memo = recall(player);
    if (plies >= memo.wins_within || plies <= memo.fails_within || !search_allowance) {
        return plies >= memo.wins_within;
    }
    if (--search_allowance % WATCH_EVERY == 0 && search_watcher) {
        search_watcher();
    }
    wins = search_moves(&memo.decisive, player, plies);
    if (wins) {
        memo.wins_within = (uint8_t)plies;
    } else if (search_allowance) {
        memo.fails_within = (uint8_t)plies;
    }
    *place_for(memo.rest) = memo;
    return wins;
}

Fate find_fate(void) {
    for (unsigned plies = 0; plies <= MAX_PROOF_PLIES && search_allowance; ++plies) {
        uint8_t player = plies % 2 ? position.mover : OPPONENT(position.mover);

        if (forces_win(player, plies)) {
            return (Fate){player, plies};
        }
    }
    return (Fate){NOBODY, 0};
}
