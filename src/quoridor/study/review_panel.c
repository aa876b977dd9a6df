#include "quoridor/study/review_panel.h"

#include <string.h>

#include "quoridor/rules/position.h"
#include "quoridor/study/graph.h"
#include "quoridor/study/openings.h"
#include "quoridor/study/reasons.h"
#include "quoridor/study/review.h"
#include "quoridor/study/words.h"
#include "quoridor/view/panel.h"
#include "screen.h"
#include "shell/core/move_list.h"
#include "shell/core/players.h"

uint16_t explained_ply;

static void draw_tally(void) {
    uint16_t ply;
    uint8_t tally;

    if (review_ply) {
        words_draw("Reviewing...\n");
        return;
    }
    memset(facts, 0, sizeof facts);
    for (ply = 0; ply != record.length; ++ply) {
        tally = (uint8_t)(2 * review_gravity(ply) + move_list_side(ply));
        ++facts[tally];
    }
    words_draw("Mistakes\n?\t#2\t#3\n??\t#4\t#5\n");
}

void review_panel_draw(void) {
    words_row = 0;
    facts[0] = review_chance(RED, record_ply);
    facts[1] = (uint8_t)(100 - facts[0]);
    memcpy(facts + 2, position.walls_left, PAWN_COUNT);
    words_draw("\tRed\tBlue\nWalls\t#2\t#3\n");
    words_draw(record_ply < review_ply ? "Wins\n" : "Wins\t#0%\t#1%\n");
    graph_draw(players_near_side());
    words_row = GRAPH_TOP + GRAPH_ROWS + 1;
    if (explained_ply == record_ply) {
        reasons_draw();
    } else {
        facts[0] = players_near_side();
        words_draw("$0's chance\n");
        words_draw(opening_name());
        draw_tally();
    }
    words_pad(PANEL_LIST_ROW);
    move_list_mark = review_mark;
    move_list_draw(PANEL_LIST_ROW, SCREEN_PANEL_ROWS - PANEL_LIST_ROW);
    move_list_mark = NULL;
}
