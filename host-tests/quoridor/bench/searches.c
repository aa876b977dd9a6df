/* What `make bench-cycles` counts: a search of every third position of three games, for as long
 * as both sides have walls, and the race at the end of each. The depth is fixed, so that a change
 * in prices does not change the work. */
#include <string.h>

#include "quoridor/engine/deepen.h"
#include "quoridor/engine/node.h"
#include "quoridor/engine/race.h"
#include "quoridor/engine/status.h"
#include "quoridor/engine/work.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/rules/rules.h"

#define DEPTH   7
#define SPACING 3

static char first[] = "e2 e8 e3 e7 d2h f6h e4 e6 f2h e5 h2h d5 e5 h6h c5 c8h b2h a8h a1h e8h c6 c5 "
                      "c4h d5 a4h e5 e4h f5 d6 g5 d7 g4 e7 g3 f7";
static char second[] =
    "e2 e8 e3 e7 d2h e6 e4 e6h f4 g6h b2h e5 f2h d5 a1h c5 f5 c6h f4 a6h c1h f4h "
    "e4 d4h d4 c4 b4 c5v b3 c3 a3 d3 a2 h5h a3";
static char third[] = "e2 e8 e3 e7 e4 e6 e5 e4 e6 d6h d3h f6h e5 h6h d4 c4v f4 g4 c7v e3v e1v f4h "
                      "f1h h1v f2h h4 h2h b7h g4 h5 h4 g5 b5h f5";

bool engine_interrupted(void) {
    return false;
}

static void search(void) {
    search_order.only = NO_MOVE;
    search_order.max_depth = DEPTH;
    search_order.last_start = UINT16_MAX;
    work_begin(UINT16_MAX / 2);
    node_set_root();
    find_step();
    engine_status.best = node_step[0];
    deepen();
}

static void search_along(char *moves) {
    const char *name;
    uint8_t played = 0;

    position_reset();
    for (name = strtok(moves, " "); name != NULL; name = strtok(NULL, " ")) {
        make_move(move_from_text(name));
        ++played;
        if (played % SPACING == 0 && position.walls_left[RED] && position.walls_left[BLUE]) {
            search();
        }
    }
    work_begin(UINT16_MAX / 2);
    win_race();
}

int main(void) {
    search_along(first);
    search_along(second);
    search_along(third);
    return 0;
}
