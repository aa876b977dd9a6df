#include "shell/puzzles/solving.h"

#include <string.h>

#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/panel_page.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"
#include "shell/puzzles/marks.h"
#include "shell/puzzles/puzzle.h"
#include "shell/puzzles/puzzle_game.h"
#include "shell/puzzles/puzzles.h"

#define SOLUTION_MOVE_FRAMES 60

#ifdef GAME_IS_PUZZLES_ONLY
#define NEAR_SIDE() 0
#else
#include "shell/core/players.h"
#define NEAR_SIDE() players_near_side()
#endif

static uint8_t solver;
static GameMove move;       /* a hint, until the turn begins; then the move that is chosen */
static uint16_t missed_ply; /* record_ply just after the move that missed the win, or 0 */
static bool is_playable;    /* the entry is sound, and neither solved nor played through */

static bool set_up(void) {
    const char *fault;
    uint8_t near_side;

    near_side = NEAR_SIDE();
    fault = puzzle_check();
    is_playable = fault == NULL;
    if (fault) {
        puzzle_report(puzzle.number, fault);
        record.start[0] = '\0';
        record_clear();
    } else {
        /* The check has set the start, which is slow to do again. */
        strcpy(record.start, puzzle.position);
        game_rewind();
        record_ply = 0;
        record_close(OUTCOME_NONE);
    }
    missed_ply = 0;
    move = GAME_NO_MOVE;
    solver = game_mover();
    record.level = game_puzzle_level;
    memset(record.is_computer, true, sizeof record.is_computer);
    record.is_computer[solver] = false;
    if (solver == near_side) {
        view_update();
    } else {
        view_open();
    }
    return is_playable;
}

void solving_begin(void) {
    if (!set_up()) {
        return;
    }
    message_show("No. ");
    message_add(puzzle.number);
    message_add(": ");
    message_add(game_side_names[solver]);
    message_add(puzzle.is_judged ? "'s best move" : " to win");
    if (puzzle.author[0]) {
        message_add(". By ");
        message_add(puzzle.author);
    }
    game_puzzle_remark();
}

void solving_show_solution(void) {
    char *line;
    GameMove shown;

    if (!set_up()) {
        return;
    }
    message_show("The solution");
    line = (char *)game_scratch;
    *line = '\0';
    message_keys(ON_ANY_KEY("next move"));
    while (record_ply != puzzle.plies) {
        key_wait_for(SOLUTION_MOVE_FRAMES);
        shown = puzzle.solution[(uint8_t)record_ply];
        strcat(strcat(line, game_format_move(shown)), " ");
        turn_play(shown);
    }
    panel_page_draw("Solution", line);
    message_show("The key move is ");
    message_add_move(puzzle.solution[0]);
    is_playable = false;
}

/* A judged puzzle is one move, and the answer to it if that was wrong. */
static bool is_in_play(void) {
    return is_playable && !(puzzle.is_judged && record_ply == 2) &&
           game_outcome() == OUTCOME_NONE && !record_is_full();
}

bool solving_has_failed(void) {
    return is_playable;
}

static bool is_in_book(void) {
    return record_ply <= puzzle.plies &&
           !memcmp(record.moves, puzzle.solution, record_ply * sizeof(GameMove));
}

/* Sets `move`, unless it returns a key that abandoned the search. */
static uint8_t choose_best(void) {
    uint8_t key;

    if (record_ply != puzzle.plies && is_in_book()) {
        move = puzzle.solution[record_ply];
        return INPUT_NONE;
    }
    thinking_begin(thinking_keys);
    move = game_puzzle_move(thinking_seed);
    key = thinking_end();
    if (key) {
        move = GAME_NO_MOVE;
    }
    message_clear();
    return key;
}

/* The first move is the puzzle, so only words help with it. */
uint8_t solving_hint(void) {
    if (!is_in_play()) {
        return INPUT_NONE;
    }
    if (!record_ply) {
        POINT_AT_HINT(GAME_NO_MOVE);
        message_show(puzzle.hint);
        if (!puzzle.hint[0]) {
            message_show(game_puzzle_hint());
        }
    } else if (game_mover() == solver) {
        return choose_best();
    }
    return INPUT_NONE;
}

void solving_undo(void) {
    if (!is_playable || missed_ply == 1 || record_ply <= GAME_SIDES) {
        solving_begin();
        return;
    }
    if (missed_ply) {
        record_seek(missed_ply);
        missed_ply = 0;
    }
    do {
        record_retreat();
    } while (game_mover() != solver);
    view_update();
    message_show("Taken back");
    game_puzzle_remark();
}

/* Says so at once, because the search for a refutation may be long. */
static uint8_t offer_to_show_why(void) {
    message_error(game_format_move(record.moves[record_ply - 1]));
    message_add(puzzle.is_judged ? " is not the best" : " misses the win");
    message_keys(ON_RETURN("see why") ON_KEY("u", "try again") ON_MENU("menu") OR_CLICK);
    return key_pause();
}

/* Sets `move`, unless it returns a key. */
static uint8_t take_turn(void) {
    uint8_t key;

    if (game_mover() == solver) {
        return turn_ask(game_puzzle_keys, &move);
    }
    if (record_ply == missed_ply && (key = offer_to_show_why()) != INPUT_NONE) {
        return key;
    }
    return choose_best();
}

/* Says how the attempt stands after a move. */
static void comment(void) {
    uint8_t outcome;

    outcome = game_outcome();
    if (outcome != OUTCOME_NONE) {
        turn_announce_outcome();
    }
    if (missed_ply) {
        if (outcome == solver) {
            message_add(" But not by the book.");
        }
    } else if (outcome == solver) {
        message_add(" Solved.");
    } else if (puzzle.is_judged) {
        message_show("Solved. This is judged best, not proved");
    } else if (record_ply == 2 && outcome == OUTCOME_NONE) {
        message_add(". ");
        message_add_move(record.moves[0]);
        message_add(" is right: play on");
    }
    game_puzzle_remark();
}

uint8_t solving_play(void) {
    uint8_t key;
    uint8_t mover;

    for (key = INPUT_NONE; !key && is_in_play();) {
        key = take_turn();
        if (move == GAME_NO_MOVE) {
            return key;
        }
        mover = game_mover();
        turn_play(move);
        move = GAME_NO_MOVE;
        if (mover == solver && !missed_ply && !is_in_book() && game_puzzle_is_missed()) {
            missed_ply = record_ply;
        }
        if (!missed_ply && (puzzle.is_judged || game_outcome() == solver)) {
            is_playable = false;
            marks_add(puzzles_part, puzzles_place);
        }
        comment();
        if (!is_playable) {
            view_finish(solver);
        }
        key = mover == solver ? thinking_end() : thinking_catch_up();
    }
    return key;
}
