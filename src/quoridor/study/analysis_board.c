#include "quoridor/study/analysis_board.h"

#include <string.h>

#include "quoridor/engine/status.h"
#include "quoridor/rules/position.h"
#include "quoridor/study/best_moves.h"
#include "quoridor/study/words.h"
#include "quoridor/view/panel.h"
#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"

#define SHOWN_MOVES 3
#define CANDIDATES  5 /* a search may underrate a move beside a better one */
#define LONGEST     100
#define FIRST_DEPTH 3
#define LAST_DEPTH  12

/* A cursor that is on its way somewhere has the whole machine. */
#define REST_FRAMES 15

static uint16_t first_ply; /* where the line leaves the record */
static Move line[LONGEST];
static uint8_t length;

static uint8_t depth; /* the deepest that has been searched */
static uint8_t count;
static Move moves[SHOWN_MOVES];
static uint8_t scores[SHOWN_MOVES];

static void draw_best_moves(void) {
    uint8_t place;

    words_row = PANEL_STATUS_ROW;
    facts[0] = position.mover;
    facts[1] = winner();
    words_draw(facts[1] == NOBODY ? "$0 to move\n\n" : "$1 has won\n");
    for (place = 0; place != count; ++place) {
        facts[0] = moves[place];
        facts[1] = engine_chance(scores[place]);
        words_draw("@0\t#1%\n");
    }
    if (count) {
        facts[0] = depth;
        words_draw(depth == LAST_DEPTH ? "\nDepth #0, done\n" : "\nDepth #0...\n");
    }
    words_pad(SCREEN_PANEL_ROWS);
}

static void draw_panel(void) {
    panel_draw_sides(position.mover);
    draw_best_moves();
}

/* The view looks in the record for the last move, and at ply 0 there is none. */
static void show_position(void) {
    record_ply = 0;
    depth = FIRST_DEPTH - 1;
    count = 0;
    view_update();
}

static void replay_line(void) {
    uint8_t at;

    game_rewind();
    record_seek(first_ply);
    for (at = 0; at != length; ++at) {
        make_move(line[at]);
    }
}

static void deepen_until_key(void) {
    static Move new_moves[CANDIDATES];
    static uint8_t new_scores[CANDIDATES];
    uint8_t new_count;

    POINT_AT_BOARD();
    if (key_peek(REST_FRAMES)) {
        return;
    }
    POINT_AT_BUSY_BOARD();
    while (depth != LAST_DEPTH) {
        thinking_begin(NULL);
        best_moves_depth = (uint8_t)(depth + 1);
        new_count = find_best_moves(CANDIDATES, new_moves, new_scores);
        if (thinking_is_stopped) {
            key_keep(thinking_end());
            return;
        }
        ++depth;
        count = new_count < SHOWN_MOVES ? new_count : SHOWN_MOVES;
        memcpy(moves, new_moves, sizeof moves);
        memcpy(scores, new_scores, sizeof scores);
        draw_best_moves();
    }
}

/* Leaves a move in turn_choice, or returns a command. */
static uint8_t ask(void) {
    static const char keys[] = ON_SPACE("") ON_RETURN("play") ON_KEY("u", "undo")
        ON_KEY("q", "leave") FOR_STICK ON_RETURN("play") ON_SPACE("") ON_MENU("menu");

    menu_begin("Analysis");
    menu_add("tPlay the best\nuUndo\nqLeave\n");
    if (winner() != NOBODY || length == LONGEST) {
        message_keys(ON_KEY("u", "undo") ON_KEY("q", "leave") ON_MENU("menu"));
        turn_choice = NO_MOVE;
        count = 0;
        return key_wait();
    }
    turn_begin(keys, NO_MOVE);
    do {
        deepen_until_key();
    } while (!turn_take_key());
    turn_end();
    return turn_command;
}

void analysis_board_run(void) {
    uint16_t shown;
    uint8_t key;

    panel_stand_in = draw_panel;
    first_ply = shown = record_ply;
    length = 0;
    show_position();
    message_show("Analysis: move for either side");
    for (;;) {
        key = ask();
        if (key) {
            key = menu_command(key);
        }
        if (key == 't' && count) {
            turn_choice = moves[0];
        }
        if (key == 'q') {
            break;
        }
        if (turn_choice != NO_MOVE) {
            line[length] = turn_choice;
            ++length;
            view_move(turn_choice);
            make_move(turn_choice);
            show_position();
        } else if (key == 'u') {
            if (length) {
                --length;
            } else if (first_ply) {
                --first_ply;
            }
            replay_line();
            show_position();
        }
    }
    length = 0;
    first_ply = shown;
    replay_line();
    message_clear();
    panel_stand_in = NULL;
}
