#include "quoridor/game/puzzles.h"

#include <string.h>

#include "quoridor/engine/engine.h"
#include "quoridor/game/puzzle.h"
#include "quoridor/game/puzzle_book.h"
#include "quoridor/game/puzzle_lesson.h"
#include "quoridor/view/view.h"
#include "shell/keys.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/record.h"
#include "shell/thinking.h"
#include "shell/turn.h"

#define SOLUTION_MOVE_FRAMES 60
#define TRY_AGAIN_ITEM       2

static uint8_t part;
static uint8_t place;                          /* in the part */
static uint16_t solved_places[BOOK_MAX_PARTS]; /* a bit for each */
static uint8_t solver;
static uint8_t hint;
static bool is_playable; /* the entry is sound, and the solution has not been played through */

static bool start_puzzle(void) {
    const char *fault;

    puzzle_unpack(book_entries[place]);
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
    solver = game_mover();
    record.is_computer[solver] = false;
    record.is_computer[OPPONENT(solver)] = true;
    view_update();
    return is_playable;
}

static void present_puzzle(void) {
    if (start_puzzle()) {
        message_show("No. ");
        message_add(puzzle.number);
        message_add(": ");
        message_add(game_side_names[solver]);
        message_add(" to win");
        if (puzzle.author[0]) {
            message_add(". By ");
            message_add(puzzle.author);
        }
    }
}

static void show_solution(void) {
    if (!start_puzzle()) {
        return;
    }
    message_show("The solution");
    message_keys("Any key:next move\nFire:next move");
    while (record_ply != solution_length) {
        key_wait_for(SOLUTION_MOVE_FRAMES);
        turn_play(solution_moves[record_ply]);
    }
    message_show("Solution: ");
    message_add(puzzle.solution);
    is_playable = false;
}

static bool is_in_play(void) {
    return is_playable && game_outcome() == OUTCOME_NONE && !record_is_full();
}

/* The book's move while play follows the book's line, and the engine's best after that. */
static uint8_t choose_best(void) {
    uint8_t move;

    if (record_ply < solution_length && !memcmp(record.moves, solution_moves, record_ply)) {
        return solution_moves[record_ply];
    }
    move = thinking_choose(LEVEL_COUNT);
    message_clear();
    return move;
}

/* The first move is the puzzle, so only words help with it. */
static void give_hint(void) {
    if (!is_in_play()) {
        return;
    }
    if (record_ply) {
        if (game_mover() == solver) {
            hint = choose_best();
        }
    } else if (puzzle.hint[0]) {
        message_show(puzzle.hint);
    } else {
        message_show(IS_WALL(solution_moves[0]) ? "Place a wall" : "Move your pawn");
    }
}

static bool has_begun_right(void) {
    return record.moves[0] == solution_moves[0];
}

/* A search can miss the refutation of a wrong first move. */
static bool is_solved(void) {
    return game_outcome() == solver && has_begun_right();
}

static void comment(void) {
    uint8_t outcome;

    outcome = game_outcome();
    if (outcome != OUTCOME_NONE) {
        turn_announce_outcome();
        if (is_solved()) {
            view_finish(outcome);
            message_add(" Solved.");
            solved_places[part] |= (uint16_t)(1U << place);
        } else if (outcome == solver) {
            message_add(" But not by the book.");
        }
    } else if (record_ply == 2 && has_begun_right()) {
        message_add(". ");
        message_add_move(record.moves[0]);
        message_add(" is right: play on");
    }
}

/* Says so at once, because the search for a refutation may be long. A command is left pending. */
static bool wants_to_see_why(void) {
    message_error(game_format_move(record.moves[0]));
    message_add(" misses the win");
    message_keys("Return:see why  U:try again  M:menu\nFire:see why  Hold:menu");
    key_pending = key_wait();
    if (key_pending != INPUT_RETURN) {
        return false;
    }
    key_pending = INPUT_NONE;
    return true;
}

/* Returns a move, or GAME_NO_MOVE with a key in key_pending. */
static uint8_t take_turn(void) {
    uint8_t move;

    if (game_mover() != solver) {
        if (record_ply == 1 && !has_begun_right() && !wants_to_see_why()) {
            return GAME_NO_MOVE;
        }
        return choose_best();
    }
    turn_keys = "Space:wall  Return:play  T:hint  M:menu\nFire:play  Fire+side:wall  Hold:menu";
    move = turn_ask(hint);
    turn_keys = view_cursor_keys;
    hint = GAME_NO_MOVE;
    return move;
}

/* Plays turns until the player gives a command, and returns its key. */
static uint8_t play_until_command(void) {
    uint8_t move;

    while (is_in_play() && (move = take_turn()) != GAME_NO_MOVE) {
        turn_play(move);
        comment();
    }
    if (!key_pending) {
        message_keys("N:next  U:try again  S:solution  M:menu\nFire:next, try again and more");
    }
    move = key_wait();
    if (move == INPUT_RETURN) {
        if (is_playable && !is_solved()) {
            menu_choice = TRY_AGAIN_ITEM;
        }
        return menu_over_panel();
    }
    return menu_command(move);
}

static bool choose_from_list(void) {
    uint8_t item;

    menu_begin(book_part_titles[part]);
    for (item = 0; item != book_entry_count; ++item) {
        menu_add_item(MENU_NO_KEY, book_entries[item]);
        if (solved_places[part] >> item & 1) {
            menu_value("Solved");
        }
    }
    menu_choice = place;
    if (!menu_over_panel()) {
        return false;
    }
    place = menu_choice;
    return true;
}

static void teach(void) {
    if (*book_lesson) {
        lesson_show(book_part_titles[part], book_lesson);
    }
}

/* Returns with `place` at book_entry_count if the player went on past the last puzzle. */
static void run_part(void) {
    place = 0;
    present_puzzle();
    teach();
    for (;;) {
        menu_begin("Puzzle");
        menu_add("nNext\npPrevious\nuTry again\ntHint\nsSolution\nwShow routes\nlList\n");
        if (*book_lesson) {
            menu_add("?Lesson\n");
        }
        menu_add("qChapters\n");
        switch (play_until_command()) {
        case 'q':
            return;
        case 't':
            give_hint();
            continue;
        case 's':
            show_solution();
            continue;
        case '?':
            teach();
            continue;
        case 'w':
            view_toggle_routes();
            continue;
        case 'l':
            if (!choose_from_list()) {
                continue;
            }
            break;
        case 'n':
            ++place;
            break;
        case 'p':
            --place;
            break;
        case 'u':
            break;
        default:
            continue;
        }
        if (place >= book_entry_count) {
            return;
        }
        present_puzzle();
    }
}

static bool choose_part(void) {
    uint8_t item;

    menu_begin(book_title);
    for (item = 0; item != book_part_count; ++item) {
        menu_add_item(MENU_NO_KEY, book_part_titles[item]);
    }
    menu_choice = part;
    item = menu_over_panel();
    part = menu_choice;
    message_clear();
    return item != 0;
}

void puzzles_run(void) {
    view_open();
    if (!book_open()) {
        return;
    }
    record.level = LEVEL_COUNT;
    part = 0;
    hint = GAME_NO_MOVE;
    memset(solved_places, 0, sizeof solved_places);
    while (choose_part() && book_choose_part(part)) {
        run_part();
        message_clear();
        if (place == book_entry_count && part + 1 != book_part_count) {
            ++part;
        }
    }
}
