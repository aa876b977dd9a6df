/* Nagai's df-pn, with what long mates need of it:
 *  - A result names the least hand that mates, or the greatest that fails, and so settles the same
 *    board with other hands.
 *  - A repetition fails for the attacker. A result that relies on one above it is kept under the
 *    key of its path, so that it never misleads another path.
 *  - Drops on one square are tried one at a time, since they mostly fail alike.
 *  - A node that leads back toward the root may overrun its thresholds (Kishimoto's TCA).
 *
 * In a lenient search the attacker may also take a dropped piece and hand it back, and then neither
 * move counts. So a drop costs -1 ply, that capture 1, and any other check after a drop 3. */
#include "shogi/dfpn/search.h"

#include <stddef.h>

#include "cli/progress.h"
#include "cli/random.h"
#include "shogi/dfpn/answers.h"
#include "shogi/rules/attacks.h"
#include "shogi/rules/lists.h"
#include "shogi/solver/futile.h"

#define INFINITE          0x3FFFFFFFU
#define MAX_CHILDREN      (64 * DFPN_MAX_PLIES)
#define PROGRESS_INTERVAL 99991
#define FILTER_SIZE       0x10000

typedef struct {
    Entry known;
    Hand hand; /* known.hand is another, once it is settled */
    Move move;
    uint8_t taken;
    int8_t cost; /* in plies */
    bool is_handed_back;
    bool waits; /* for the drop before it */
} Child;

typedef struct {
    uint64_t key, path_key;
    Hand hand;
    Child *children, *end;
    Child *best;
    uint32_t runner_up; /* the mover's number, of the second best child */
    uint16_t plies;
    uint8_t dropped; /* in a lenient search, the square of the drop that led here */
    bool is_attack, is_new, has_old_child, is_surveyed;
} Node;

uint64_t dfpn_effort;

static bool is_lenient;
static uint64_t square_keys[PIECE_LIMIT][CELL_COUNT];
static Node path[DFPN_MAX_PLIES + 1];
static Child children[MAX_CHILDREN + MAX_MOVES];
static uint16_t path_filter[FILTER_SIZE]; /* how many keys on the path end in these bits */

/* No piece stands on the border, so its keys are spare. */
#define TURN_KEY            square_keys[BORDER][1]
#define LENIENT_KEY         square_keys[BORDER][2]
#define DROPPED_KEY(square) square_keys[BORDER][square]

static void make_keys(void) {
    uint64_t state = 0;

    for (unsigned piece = SENTE; piece < PIECE_LIMIT; ++piece) {
        for (unsigned square = 0; square < CELL_COUNT; ++square) {
            square_keys[piece][square] = (uint64_t)random_below(&state, UINT32_MAX) << 32;
            square_keys[piece][square] |= random_below(&state, UINT32_MAX);
        }
    }
    DROPPED_KEY(NO_SQUARE) = 0;
}

uint64_t board_key(void) {
    if (!TURN_KEY) {
        make_keys();
    }
    uint64_t key = position.mover == GOTE ? TURN_KEY : 0;

    for (unsigned square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        key ^= square_keys[position.cells[square]][square];
    }
    return key;
}

static uint64_t extend_path(const Node *node, Move move) {
    uint64_t mixed = (node->path_key ^ move) * 0x9E3779B97F4A7C15U;

    return mixed ^ mixed >> 29;
}

static uint32_t capped(uint64_t number) {
    return number < INFINITE ? (uint32_t)number : INFINITE - 1;
}

static void set_mated(Entry *entry, unsigned plies, Hand hand) {
    *entry = (Entry){entry->key, hand, 0, INFINITE, (uint16_t)plies, NO_PLY, 0, false};
}

static void set_safe(Entry *entry, unsigned plies, Hand hand, unsigned relies_on) {
    *entry = (Entry){entry->key, hand, INFINITE, 0, (uint16_t)plies, (uint16_t)relies_on, 0, false};
}

static uint16_t plies_plus(uint16_t plies, int more) {
    return plies == ANY_LENGTH ? plies : (uint16_t)(plies + more < 0 ? 0 : plies + more);
}

/* What a settled child's plies come to at its parent. */
static uint16_t plies_before(const Child *child) {
    return plies_plus(child->known.plies, child->cost);
}

static void play(const Child *child) {
    make_move(child->move);
    if (child->is_handed_back) {
        hand_over(SENTE | KIND_OF(child->taken));
    }
}

static void take_back(const Child *child) {
    if (child->is_handed_back) {
        hand_over(GOTE | KIND_OF(child->taken));
    }
    unmake_move(child->move, child->taken);
}

/* With GOTE in check from afar, the attacker must keep whatever GOTE has none of to interpose. */
static Hand hand_to_withhold(Hand hand) {
    if (find_attackers(position.own_king, SENTE) != 1 ||
        (uint8_t)(attacker_squares[0] + attacker_offsets[0]) == position.own_king) {
        return 0;
    }
    return hand & kinds_covered(0, hand_of(GOTE));
}

/* Drops on one square count as one. */
static unsigned count_answers(void) {
    Move answers[MAX_MOVES];
    unsigned count = 0;

    for (const Move *answer = answers, *end = list_evasions(answers); answer < end; ++answer) {
        count += answer == answers || MOVE_TO(*answer) != MOVE_TO(answer[-1]) ||
                 !IS_HAND(MOVE_FROM(*answer));
    }
    return count;
}

/* A check that the table lacks is as hard to prove as it has answers. */
static void size_up_check(Child *child) {
    play(child);
    unsigned count = estimate_answers(child->move);
    /* At the last ply, any one answer is enough. */
    bool is_answered =
        !child->known.plies && (count || (is_lenient ? has_board_evasion() : has_evasion()));

    if (!count && !is_answered) {
        count = count_answers();
    }
    if (is_answered) {
        set_safe(&child->known, 0, child->hand, NO_PLY);
    } else if (!count) {
        set_mated(&child->known, 0, hand_to_withhold(child->hand));
    } else {
        child->known.proof = count;
    }
    take_back(child);
}

static bool find_repetition(const Node *node, Child *child) {
    if (path_filter[child->known.key % FILTER_SIZE]) {
        for (const Node *earlier = node; earlier-- > path;) {
            if (earlier->key == child->known.key && hand_covers(earlier->hand, child->hand)) {
                set_safe(&child->known, ANY_LENGTH, child->hand, (unsigned)(earlier - path));
                return true;
            }
        }
    }
    return false;
}

static void look_up(Node *node, Child *child) {
    Entry *known = &child->known;

    *known = (Entry){known->key, child->hand, 1,    1, plies_plus(node->plies, -child->cost),
                     NO_PLY,     0,           false};
    bool is_found = table_find(known);
    if (!known->proof || !known->disproof || find_repetition(node, child)) {
        return;
    }
    if (known->has_repeated) {
        Entry on_path = *known;

        on_path.key = extend_path(node, child->move);
        if (table_find(&on_path)) {
            set_safe(known, on_path.plies, on_path.hand, on_path.ply);
            return;
        }
    }
    node->has_old_child |= known->ply <= node - path;
    if (!is_found && node->is_attack) {
        if (!node->is_surveyed) {
            survey_pieces();
            node->is_surveyed = true;
        }
        size_up_check(child);
    }
}

static uint8_t square_dropped_on(const Node *node, Move move) {
    return is_lenient && !node->is_attack && IS_HAND(MOVE_FROM(move)) ? MOVE_TO(move) : NO_SQUARE;
}

static Child describe(const Node *node, Move move) {
    uint8_t from = MOVE_FROM(move), to = MOVE_TO(move);
    uint8_t piece = IS_HAND(from) ? position.mover | from : position.cells[from];
    uint8_t dropped = square_dropped_on(node, move);
    Child child = {.hand = node->hand,
                   .move = move,
                   .taken = position.cells[to],
                   .cost = (int8_t)(dropped         ? -1
                                    : node->dropped ? 3
                                                    : 1)};

    child.known.key = node->key ^ TURN_KEY ^ DROPPED_KEY(node->dropped | dropped) ^
                      square_keys[child.taken][to] ^
                      square_keys[move & PROMOTES ? piece | PROMOTED : piece][to] ^
                      (IS_HAND(from) ? 0 : square_keys[piece][from]);
    if (node->is_attack && IS_HAND(from)) {
        child.hand -= hand_one(from);
    } else if (node->is_attack && child.taken) {
        child.hand += hand_one(UNPROMOTED(child.taken));
    }
    return child;
}

/* Only the capture that costs nothing is left. */
static bool is_out_of_plies(const Node *node) {
    return node->dropped && node->plies < 3;
}

static void add_free_captures(Node *node) {
    Move moves[2 * MAX_ATTACKERS];
    const Move *end = list_checks_onto(moves, node->dropped);

    for (const Move *move = moves; move < end; ++move, ++node->end) {
        *node->end = describe(node, *move);
        node->end->hand = node->hand;
        node->end->cost = 1;
        node->end->is_handed_back = true;
    }
}

static void expand(Node *node) {
    Move moves[MAX_MOVES];
    const Move *end = !node->is_attack        ? list_evasions(moves)
                      : is_out_of_plies(node) ? moves
                                              : list_checks(moves);

    node->end = node->children;
    if (node->dropped) {
        add_free_captures(node);
    }
    for (const Move *move = moves; move < end; ++move) {
        *node->end = describe(node, *move);
        node->end->waits = !node->is_attack && move > moves && IS_HAND(MOVE_FROM(move[-1])) &&
                           MOVE_TO(move[-1]) == MOVE_TO(*move);
        table_prefetch(node->end++->known.key);
    }
    for (Child *child = node->children; child < node->end; ++child) {
        look_up(node, child);
    }
}

/* The hand before the attacker's move that becomes the child's. */
static Hand hand_before(const Child *child) {
    uint8_t from = MOVE_FROM(child->move);
    Hand hand = child->known.hand;

    if (IS_HAND(from)) {
        return hand + hand_one(from);
    }
    if (child->taken && !child->is_handed_back && hand_count(hand, UNPROMOTED(child->taken))) {
        return hand - hand_one(UNPROMOTED(child->taken));
    }
    return hand;
}

/* The mover wins by node->best. */
static void settle_win(const Node *node, Entry *entry) {
    const Entry *known = &node->best->known;
    uint8_t from = MOVE_FROM(node->best->move);
    Hand hand = known->hand;

    if (node->is_attack) {
        set_mated(entry, plies_before(node->best), hand_before(node->best));
        return;
    }
    if (IS_HAND(from)) {
        unsigned spare = hand_count(node->hand, from) + position.in_hand[GOTE + from] - 1;

        hand = hand_min(hand, hand_with(hand, from, spare));
    }
    set_safe(entry, plies_before(node->best), hand, known->ply);
}

static void settle_failed_attack(const Node *node, Entry *entry) {
    Hand hand = HAND_FULL & ~kinds_covered(0, node->hand);
    unsigned plies = is_out_of_plies(node) ? node->plies : ANY_LENGTH, relies_on = NO_PLY;

    for (const Child *child = node->children; child < node->end; ++child) {
        hand = hand_min(hand, hand_before(child));
        plies = plies_before(child) < plies ? plies_before(child) : plies;
        relies_on = child->known.ply < relies_on ? child->known.ply : relies_on;
    }
    set_safe(entry, plies, hand, relies_on);
}

static void settle_failed_defence(Node *node, Entry *entry) {
    Hand hand = hand_to_withhold(node->hand);

    for (Child *child = node->children; child < node->end; ++child) {
        hand = hand_max(hand, child->known.hand);
        if (!node->best || plies_before(child) > plies_before(node->best)) {
            node->best = child;
        }
    }
    set_mated(entry, node->best ? plies_before(node->best) : 0, hand);
}

/* The number that the node's mover wants at 0, and the other one. */
static uint32_t *own_number(const Node *node, Entry *entry) {
    return node->is_attack ? &entry->proof : &entry->disproof;
}

static uint32_t *other_number(const Node *node, Entry *entry) {
    return node->is_attack ? &entry->disproof : &entry->proof;
}

/* Of two wins: the quicker mate, or the escape that relies on less. */
static bool is_better_win(const Node *node, const Entry *win, const Entry *other) {
    if (win->plies != other->plies) {
        return (win->plies < other->plies) == node->is_attack;
    }
    return win->ply > other->ply;
}

/* Works the node's entry out from its children, and picks the best of them. */
static void gather(Node *node, Entry *entry) {
    uint32_t least = INFINITE;
    uint64_t sum = 0;
    bool is_held_up = false;

    node->best = NULL;
    node->runner_up = INFINITE;
    for (Child *child = node->children; child < node->end; ++child) {
        uint32_t own = *own_number(node, &child->known), other = *other_number(node, &child->known);

        is_held_up &= child->waits;
        if (!other || (is_held_up && own)) {
            continue;
        }
        is_held_up = true;
        sum += other;
        if (own < least || (!own && is_better_win(node, &child->known, &node->best->known))) {
            node->runner_up = least;
            least = own;
            node->best = child;
        } else if (own < node->runner_up) {
            node->runner_up = own;
        }
    }
    if (!least) {
        settle_win(node, entry);
    } else if (node->best) {
        *own_number(node, entry) = least;
        *other_number(node, entry) = capped(sum);
    } else if (node->is_attack) {
        settle_failed_attack(node, entry);
    } else {
        settle_failed_defence(node, entry);
    }
}

static void remember(const Node *node, Entry *entry, uint64_t work) {
    uint16_t ply = (uint16_t)(node - path);

    if (!entry->disproof && entry->ply >= ply) {
        entry->ply = NO_PLY;
    }
    entry->work = capped(work) & INFINITE;
    if (entry->disproof || entry->ply == NO_PLY) {
        table_store(entry);
        return;
    }
    Entry on_path = *entry;
    on_path.key = node->path_key;
    table_store(&on_path);
    table_store(&(Entry){node->key, node->hand, 1, 1, node->plies, ply, entry->work, true});
}

/* Searches until one of the node's numbers reaches its threshold. */
// NOLINTNEXTLINE(misc-no-recursion): DFPN_MAX_PLIES bounds it
static Entry search(Node *node, uint32_t own_limit, uint32_t other_limit, bool may_overrun) {
    Entry entry = {node->key, node->hand, 1, 1, node->plies, (uint16_t)(node - path), 0, false};
    uint64_t effort = dfpn_effort--;

    if (effort % PROGRESS_INTERVAL == 0) {
        progress_show("searching: %.1f million positions of the effort are left",
                      (double)effort / 1e6);
    }
    if (node == path + DFPN_MAX_PLIES || node->children > children + MAX_CHILDREN) {
        set_safe(&entry, 0, node->hand, 0);
        return entry;
    }
    ++path_filter[node->key % FILTER_SIZE];
    expand(node);
    gather(node, &entry);
    may_overrun = (may_overrun && !node->is_new) || node->has_old_child;
    if (may_overrun) {
        own_limit =
            *own_number(node, &entry) < own_limit ? own_limit : *own_number(node, &entry) + 1;
        other_limit = *other_number(node, &entry) < other_limit ? other_limit
                                                                : *other_number(node, &entry) + 1;
    }
    while (entry.proof && entry.disproof && dfpn_effort && *own_number(node, &entry) < own_limit &&
           *other_number(node, &entry) < other_limit) {
        Child *child = node->best;
        uint64_t rival = node->runner_up + (uint64_t)node->runner_up / 4 + 1;

        node[1] = (Node){child->known.key,
                         extend_path(node, child->move),
                         child->hand,
                         node->end,
                         .plies = plies_plus(node->plies, -child->cost),
                         .dropped = square_dropped_on(node, child->move),
                         .is_attack = !node->is_attack,
                         .is_new = !child->known.work};
        play(child);
        child->known =
            search(node + 1,
                   other_limit - *other_number(node, &entry) + *other_number(node, &child->known),
                   rival < own_limit ? (uint32_t)rival : own_limit, may_overrun);
        take_back(child);
        may_overrun = false;
        gather(node, &entry);
    }
    --path_filter[node->key % FILTER_SIZE];
    remember(node, &entry, effort - dfpn_effort);
    return entry;
}

static Answer search_root(unsigned limit) {
    static uint64_t searches;
    bool is_attack = position.mover == SENTE;

    if (limit != ANY_LENGTH && limit % 2 != is_attack) {
        if (!limit--) {
            return (Answer){DFPN_NOT_WITHIN, 0, NO_MOVE};
        }
    }
    if (!limit && (!is_lenient || has_board_evasion())) {
        Move answers[MAX_MOVES];

        return list_evasions(answers) == answers ? (Answer){DFPN_MATE, 0, NO_MOVE}
                                                 : (Answer){DFPN_NOT_WITHIN, 0, answers[0]};
    }
    if (!dfpn_effort) {
        return (Answer){DFPN_GAVE_UP, 0, NO_MOVE};
    }
    uint64_t key = board_key() ^ (is_lenient ? LENIENT_KEY : 0);

    path[0] = (Node){key,      key + (++searches << 16), hand_of(SENTE),
                     children, .plies = (uint16_t)limit, .is_attack = is_attack};
    uint64_t effort = dfpn_effort;
    Entry entry = search(path, INFINITE, INFINITE, false);
    if (dfpn_effort / PROGRESS_INTERVAL != effort / PROGRESS_INTERVAL) {
        progress_clear();
    }
    Answer answer = {DFPN_GAVE_UP, entry.plies, path->best ? path->best->move : NO_MOVE};

    if (!entry.proof) {
        answer.finding = DFPN_MATE;
    } else if (!entry.disproof && entry.plies >= limit) {
        answer.finding = entry.plies == ANY_LENGTH ? DFPN_NO_MATE : DFPN_NOT_WITHIN;
    }
    return answer;
}

Answer dfpn_search(unsigned limit) {
    is_lenient = false;
    return search_root(limit);
}

Answer dfpn_search_leniently(unsigned limit) {
    is_lenient = true;
    return search_root(limit);
}
