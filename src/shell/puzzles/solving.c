#include "shell/puzzles/solving.h"

#include <string.h>

#include "shell/keys.h"
#include "shell/message.h"
#include "shell/puzzles/page.h"
#include "shell/puzzles/puzzle.h"
#include "shell/puzzles/puzzle_game.h"
#include "shell/record.h"
#include "shell/thinking.h"
#include "shell/turn.h"

#define SOLUTION_MOVE_FRAMES 60

static uint8_t solver;
static GameMove hint;
static uint16_t missed_ply; /* record_ply just after the move that missed the win, or 0 */
static bool is_playable;    /* the entry is sound, and neither solved nor played through */

static bool set_up(void) {
    const char *fault;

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
    hint = GAME_NO_MOVE;
    solver = game_mover();
    record.level = game_puzzle_level;
    memset(record.is_computer, true, sizeof record.is_computer);
    record.is_computer[solver] = false;
    view_update();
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
    GameMove move;

    if (!set_up()) {
        return;
    }
    message_show("The solution");
    line = (char *)game_scratch;
    *line = '\0';
    message_keys("Any key:next move\nFire:next move");
    while (record_ply != puzzle.plies) {
        key_wait_for(SOLUTION_MOVE_FRAMES);
        move = puzzle.solution[(uint8_t)record_ply];
        strcat(strcat(line, game_format_move(move)), " ");
        turn_play(move);
    }
    puzzle_page_draw("Solution", line);
    message_show("The key move is ");
    message_add_move(puzzle.solution[0]);
    is_playable = false;
}

static bool is_in_play(void) {
    return is_playable && game_outcome() == OUTCOME_NONE && !record_is_full();
}

bool solving_has_failed(void) {
    return is_playable;
}

static bool is_in_book(void) {
    return record_ply <= puzzle.plies &&
           !memcmp(record.moves, puzzle.solution, record_ply * sizeof(GameMove));
}

static GameMove choose_best(void) {
    GameMove move;

    if (record_ply != puzzle.plies && is_in_book()) {
        return puzzle.solution[record_ply];
    }
    move = thinking_choose(game_puzzle_level);
    message_clear();
    return move;
}

/* The first move is the puzzle, so only words help with it. */
void solving_hint(void) {
    if (!is_in_play()) {
        return;
    }
    if (!record_ply) {
        message_show(puzzle.hint);
        if (!puzzle.hint[0]) {
            message_show(game_puzzle_hint());
        }
    } else if (game_mover() == solver) {
        hint = choose_best();
    }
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

/* Says so at once, because the search for a refutation may be long. A command is left pending. */
static bool wants_to_see_why(void) {
    message_error(game_format_move(record.moves[record_ply - 1]));
    message_add(puzzle.is_judged ? " is not the best" : " misses the win");
    message_keys("Return:see why  U:try again  M:menu\nFire:see why  Hold:menu");
    key_pending = key_wait();
    if (key_pending != INPUT_RETURN) {
        return false;
    }
    key_pending = INPUT_NONE;
    return true;
}

/* Returns a move, or GAME_NO_MOVE with a key in key_pending. */
static GameMove take_turn(void) {
    GameMove move;

    if (game_mover() != solver) {
        if (record_ply == missed_ply && !wants_to_see_why()) {
            return GAME_NO_MOVE;
        }
        return choose_best();
    }
    move = turn_ask(hint);
    hint = GAME_NO_MOVE;
    return move;
}

/* Says how the attempt stands after a move, and clears is_playable if that solved it. */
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
        is_playable = false;
    } else if (puzzle.is_judged) {
        message_show("Solved. This is judged best, not proved");
        is_playable = false;
    } else if (record_ply == 2 && outcome == OUTCOME_NONE) {
        message_add(". ");
        message_add_move(record.moves[0]);
        message_add(" is right: play on");
    }
    game_puzzle_remark();
}

bool solving_play(void) {
    GameMove move;
    uint8_t mover;

    while (is_in_play() && (move = take_turn()) != GAME_NO_MOVE) {
        mover = game_mover();
        turn_play(move);
        if (mover == solver && !missed_ply && !is_in_book() && game_puzzle_is_missed()) {
            missed_ply = record_ply;
        }
        comment();
        if (!is_playable) {
            view_finish(solver);
            return true;
        }
    }
    return false;
}
