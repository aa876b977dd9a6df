#include "quoridor/study/openings.h"

#include "quoridor/rules/board.h"
#include "shell/core/record.h"

#define ANY NO_MOVE

#define E(rank)             SQUARE_AT(4, (rank)-1)
#define FLAT(file, rank)    HORIZONTAL_AT((file) - 'a', (rank)-1)
#define UPRIGHT(file, rank) VERTICAL_AT((file) - 'a', (rank)-1)

/* An opening is so many plies of this march, and then up to three of its own. */
static const Move march[] = {E(2), E(8), E(3), E(7), E(4), E(6)};

typedef struct {
    uint8_t marched;
    uint8_t length;
    Move own[3];
    const char *name;
} Opening;

/* Of two that fit, the later one is named. */
static const Opening openings[] = {
    {0, 1, {UPRIGHT('d', 1)}, "Shatranj\n"},
    {0, 3, {FLAT('c', 3), ANY, FLAT('f', 3)}, "Reed opening\n"},
    {2, 3, {UPRIGHT('d', 7)}, "Sidewall\n"},
    {4, 5, {FLAT('d', 2)}, "Stonewall\n"},
    {6, 6, {0}, "Gap opening\n"},
    {6, 7, {UPRIGHT('e', 3)}, "Standard\n"},
    {6, 7, {UPRIGHT('d', 5)}, "Rush opening\n"},
    {6, 7, {FLAT('b', 3)}, "Anti-Gap\n"},
    {6, 7, {UPRIGHT('c', 1)}, "Shiller opening\n"},
    {6, 7, {UPRIGHT('d', 1)}, "Shiller opening\n"},
    {6, 9, {FLAT('d', 3), ANY, FLAT('f', 3)}, "Ala opening\n"},
};

static const Opening *opening;

static bool is_followed(bool is_mirrored) {
    uint8_t ply;
    Move wanted;
    Move played;

    if (opening->length > record_ply) {
        return false;
    }
    for (ply = 0; ply != opening->length; ++ply) {
        wanted = ply < opening->marched ? march[ply] : opening->own[ply - opening->marched];
        played = record.moves[ply];
        if (wanted != ANY && wanted != (is_mirrored ? mirrored_move(played) : played)) {
            return false;
        }
    }
    return true;
}

const char *opening_name(void) {
    if (!record.start[0]) {
        for (opening = openings + sizeof openings / sizeof *openings; opening != openings;) {
            --opening;
            if (is_followed(false) || is_followed(true)) {
                return opening->name;
            }
        }
    }
    return "\n";
}
