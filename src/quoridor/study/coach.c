/* The review as the player works it: the next mistake, and another try at it. */
#include "shell/study/coach.h"

#include <stddef.h>

#include "quoridor/engine/status.h"
#include "quoridor/rules/position.h"
#include "quoridor/study/analysis_board.h"
#include "quoridor/study/graph.h"
#include "quoridor/study/openings.h"
#include "quoridor/study/review.h"
#include "quoridor/study/review_panel.h"
#include "quoridor/study/words.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/panel.h"
#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/move_list.h"
#include "shell/core/players.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"

/* A try is as good as the better move if it is within so many points. */
#define AS_GOOD 5

static bool is_reviewing;

void coach_begin(void) {
    is_reviewing = false;
    explained_ply = NO_PLY;
    thinking_is_background = true;
}

void coach_end(void) {
    if (is_reviewing) {
        graph_swap_tiles();
    }
    panel_stand_in = NULL;
    thinking_is_background = false;
}

void coach_offer(void) {
    if (is_reviewing) {
        menu_add("nNext mistake\nyTry again\nzAnalyse\n");
        message_keys(ON_LEFT_RIGHT("step") ON_KEY("n", "next") ON_KEY("y", "try") ON_MENU("more")
                         OR_CLICK FOR_STICK ON_LEFT_RIGHT("step") ON_RETURN("next mistake, more"));
    } else {
        menu_add(game_coach_items);
        words_row = PANEL_STATUS_ROW + 1;
        if (record_ply) {
            words_draw(opening_name());
        }
    }
}

void coach_work(void) {
    uint16_t shown;

    shown = record_ply;
    while (is_reviewing && review_ply && !key_peek(1)) {
        thinking_begin(NULL);
        review_step();
        record_seek(shown);
        if (thinking_is_stopped) {
            key_keep(thinking_end());
        } else if (!(review_ply & 3)) {
            view_panel();
        }
    }
}

static void add_chance(uint8_t score) {
    message_add_percent(engine_chance(score));
}

/* "13. Red e3h? 62% to 45%" */
static void name_mistake(uint16_t ply) {
    message_clear();
    message_add_number(MOVE_LIST_NUMBER(ply + 1U));
    message_add(". ");
    message_add(game_side_names[move_list_side(ply)]);
    message_add_character(' ');
    message_add_move(record.moves[ply]);
    message_add(review_mark(ply));
    message_add_character(' ');
    add_chance(review_scores[ply]);
    message_add(" to ");
    add_chance(review_played_score(ply));
}

void coach_remark(void) {
    explained_ply = NO_PLY;
    if (is_reviewing && review_gravity((uint16_t)(record_ply - 1))) {
        name_mistake((uint16_t)(record_ply - 1));
    }
}

/* Goes to the position before a person's mistake, from `ply` on and round the end if need be. */
static bool go_to_mistake(uint16_t ply) {
    uint16_t left;

    message_show("Reviewing...");
    coach_work();
    if (review_ply) {
        return false;
    }
    for (left = (uint16_t)(record.length + 1); left; --left, ++ply) {
        if (ply > record.length) {
            ply = 0;
        }
        if (review_gravity(ply) &&
            (!record.is_computer[move_list_side(ply)] || !players_people())) {
            record_seek(ply);
            return true;
        }
    }
    message_show("No mistake found");
    return false;
}

static void show_review(void) {
    panel_stand_in = review_panel_draw;
    view_update();
}

static void show_better_move(void) {
    explained_ply = record_ply;
    show_review();
    cursor = review_betters[record_ply];
    cursor_draw(position.mover);
    name_mistake(record_ply);
    message_add(". Try ");
    message_add_move(cursor);
}

static void draw_task(void) {
    panel_draw_sides(position.mover);
    words_row = PANEL_STATUS_ROW;
    facts[0] = record_next_move();
    words_draw("\nFind a better\nmove than @0.\n");
    words_pad(SCREEN_PANEL_ROWS);
}

/* The move is held to the better one as the same search sees it, unless the review knows both. */
static bool judge_try(Move move) {
    uint8_t score;
    uint8_t wanted;
    bool is_as_good;

    score = wanted = review_scores[record_ply];
    thinking_begin(NULL);
    if (move == record_next_move()) {
        score = review_played_score(record_ply);
    } else if (move != review_betters[record_ply]) {
        message_busy("Thinking...");
        score = review_weigh(move);
        if (score < wanted) {
            wanted = review_weigh(review_betters[record_ply]);
        }
    }
    message_clear();
    if (thinking_end()) {
        return false;
    }
    is_as_good = engine_chance(score) + AS_GOOD >= engine_chance(wanted);
    message_add_move(move);
    if (is_as_good) {
        message_add(" is as good. Well found!");
    } else {
        message_add(" is ");
        message_add_number((uint8_t)(engine_chance(wanted) - engine_chance(score)));
        message_add(" points worse. Try another");
    }
    return is_as_good;
}

static void try_again(void) {
    static const char keys[] = ON_SPACE("") ON_RETURN("play") ON_KEY("t", "show") ON_MENU("more")
        FOR_STICK ON_RETURN("play") ON_SPACE("") ON_MENU("menu");
    Move move;
    uint8_t key;

    panel_stand_in = draw_task;
    view_update();
    name_mistake(record_ply);
    do {
        menu_begin("Try again");
        menu_add("tAnswer\nqLeave\n");
        move = NO_MOVE;
        key = turn_ask(keys, &move);
    } while (key ? (key = menu_command(key)) == 0 : !judge_try(move));
    if (key == 't') {
        show_better_move();
    } else {
        explained_ply = key ? NO_PLY : record_ply;
        show_review();
    }
}

void coach_obey(uint8_t key) {
    if (key == COMMAND_ANALYSE) {
        ladder_forgo(LADDER_COACHED);
        analysis_board_run();
        if (is_reviewing) {
            panel_stand_in = review_panel_draw;
        }
        view_update();
    } else if (!is_reviewing) {
        if (key == 'j') {
            ladder_forgo(LADDER_COACHED);
            is_reviewing = true;
            graph_swap_tiles();
            review_begin(REVIEW_IN_A_MINUTE);
            show_review();
        }
    } else if (key == 'y') {
        if (go_to_mistake((uint16_t)(record_ply - (explained_ply != record_ply &&
                                                   review_gravity((uint16_t)(record_ply - 1)))))) {
            try_again();
        }
    } else if ((key == 'n' || key == 'j') &&
               go_to_mistake((uint16_t)(record_ply + (explained_ply == record_ply)))) {
        show_better_move();
    }
}
