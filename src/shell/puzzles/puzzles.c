#include "shell/puzzles/puzzles.h"

#include <string.h>

#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/panel_page.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/puzzles/book.h"
#include "shell/puzzles/marks.h"
#include "shell/puzzles/puzzle_game.h"
#include "shell/puzzles/solving.h"

#define UNDO_ITEM    2
#define TALLY_COLUMN 3

/* A row of the list: a mark if it is solved, the number, and the length. */
#define ROW_SIZE    (BOOK_TITLE_LENGTH + 1)
#define TASK_COLUMN 5

static void present_puzzle(void) {
    memcpy(&puzzle, book_entry(puzzles_place), sizeof puzzle);
    solving_begin();
}

static bool choose_from_list(void) {
    const Puzzle *entry;
    const char *task;
    char *row;
    uint16_t marks;
    uint8_t item;

    menu_begin(book_part_title(puzzles_part));
    row = (char *)game_scratch;
    marks = marks_of(puzzles_part);
    for (item = 0; item != book_entry_count; ++item) {
        entry = book_entry(item);
        memset(row, ' ', TASK_COLUMN);
        if (marks & 1) {
            *row = TEXT_TICK;
        }
        memcpy(row + 1, entry->number, strlen(entry->number));
        task = "Best move";
        if (!entry->is_judged) {
            task = game_puzzle_task(entry->plies);
        }
        strcpy(row + TASK_COLUMN, task);
        menu_add_item(MENU_NO_KEY, row);
        row += ROW_SIZE;
        marks >>= 1;
    }
    menu_choice = puzzles_place;
    if (!menu_over_panel()) {
        return false;
    }
    puzzles_place = menu_choice;
    return true;
}

/* Any key but Return stays in the queue, so that a player who knows the lesson can start on a move.
 */
static void teach(void) {
    if (book_lesson[0]) {
        panel_page_draw(book_part_title(puzzles_part), book_lesson);
        message_keys(ON_RETURN("to the puzzle") OR_CLICK);
        key_pause_for(0);
        view_panel();
    }
}

/* Plays until the player gives a command, and returns its key. */
static uint8_t play_until_command(void) {
    uint8_t key;

    menu_begin("Puzzle");
    menu_add("nNext\npPrevious\nuUndo\nrRestart\ntHint\nsSolution\nlList\n");
    menu_add(game_puzzle_items);
#ifdef GAME_HAS_COACH
    menu_add("zAnalyse\n");
#endif
    if (book_lesson[0]) {
        menu_add("?Lesson\n");
    }
    menu_add("qChapters\n");
    key = solving_play();
    if (!key) {
        message_keys(ON_KEY("n", "next") ON_KEY("u", "try again") ON_KEY("s", "solution")
                         ON_MENU("menu") OR_CLICK FOR_STICK ON_RETURN("next, try again and more"));
        key = key_wait();
    }
    if (key != INPUT_RETURN) {
        return menu_command(key);
    }
    menu_choice = 0;
    if (solving_has_failed()) {
        menu_choice = UNDO_ITEM;
    }
    return menu_over_panel();
}

/* The place of the first puzzle of puzzles_part that is not solved; its size if all are. */
static uint8_t first_unsolved(void) {
    uint16_t marks;
    uint8_t count;

    count = 0;
    for (marks = marks_of(puzzles_part); marks & 1; marks >>= 1) {
        ++count;
    }
    return count;
}

/* Returns with puzzles_place at book_entry_count if the player went on past the last puzzle.
 * True if they want the analysis board. */
static bool run_part(void) {
    uint8_t key;

    for (;;) {
        key = play_until_command();
        while (key == 't') {
            key = solving_hint();
            if (key) {
                key = menu_command(key);
            }
        }
        switch (key) {
        case 'q':
            return false;
#ifdef GAME_HAS_COACH
        case COMMAND_ANALYSE:
            if (!solving_has_failed()) {
                record_seek(0);
                return true;
            }
            message_show("Not solved");
            continue;
#endif
        case 'u':
            solving_undo();
            continue;
        case 's':
            solving_show_solution();
            continue;
        case '?':
            teach();
            continue;
        case 'l':
            if (!choose_from_list()) {
                continue;
            }
            break;
        case 'n':
            ++puzzles_place;
            break;
        case 'p':
            --puzzles_place;
            break;
        case 'r':
            break;
        default:
            game_command(key);
            /* fall through */
        case 0:
            continue;
        }
        if (puzzles_place >= book_entry_count) {
            return false;
        }
        present_puzzle();
    }
}

/* Beside the chapter's item: a cell for each puzzle, and the count. */
static uint8_t draw_tally(uint8_t part) {
    uint16_t marks;
    uint8_t place;
    uint8_t solved;

    screen_at(TALLY_COLUMN, menu_rows[part]);
    screen_colour = COLOUR_PLAIN;
    marks = marks_of(part);
    solved = 0;
    for (place = book_part_sizes[part]; place; --place, marks >>= 1) {
        solved += marks & 1;
        screen_put((uint8_t)(TILE_BAR_EMPTY + (marks & 1)));
    }
    screen_pad(TALLY_COLUMN + BOOK_PART_PUZZLES + 2 - (solved == BOOK_PART_PUZZLES));
    screen_number(solved);
    screen_text(" of ");
    screen_number(book_part_sizes[part]);
    return solved;
}

static bool choose_part(void) {
    uint8_t item;
    uint8_t solved, all;

    menu_begin(book_title);
    for (item = 0; item != book_part_count; ++item) {
        menu_add_item(MENU_NO_KEY, book_part_title(item));
    }
    menu_add("qLeave\n");
    menu_choice = puzzles_part;
    screen_clear();
    POINT_AT_PAGE();
    menu_draw();
    solved = all = 0;
    for (item = 0; item != book_part_count; ++item) {
        all += book_part_sizes[item];
        solved += draw_tally(item);
    }
    message_show("You have solved ");
    message_add_number(solved);
    message_add(" of ");
    message_add_number(all);
    book_report();
    item = menu_run();
    puzzles_part = menu_choice;
    message_clear();
    return item == MENU_NO_KEY;
}

static bool open_part(void) {
    if (!choose_part() || !book_choose_part(puzzles_part)) {
        return false;
    }
    puzzles_place = first_unsolved();
    if (puzzles_place >= book_entry_count) {
        puzzles_place = 0;
    }
    view_open();
    present_puzzle();
    teach();
    return true;
}

static bool open_book(void) {
    if (!book_open()) {
        return false;
    }
    puzzles_part = 0;
    while (puzzles_part + 1 != book_part_count &&
           first_unsolved() == book_part_sizes[puzzles_part]) {
        ++puzzles_part;
    }
    return open_part();
}

/* It uses `record`, so no game may be in progress. */
Next puzzles_run(uint8_t command) {
#ifdef GAME_HAS_COACH
    if (command == COMMAND_RESUME && !(book_open() && book_choose_part(puzzles_part))) {
        return NEXT_HOME;
    }
#endif
    if (command) {
        view_open();
        present_puzzle();
    } else if (!open_book()) {
        return NEXT_HOME;
    }
    do {
        if (run_part()) {
#ifdef GAME_HAS_COACH
            return NEXT(MODE_STUDY, COMMAND_ANALYSE);
#endif
        }
        if (puzzles_place == book_entry_count && puzzles_part + 1 != book_part_count) {
            ++puzzles_part;
        }
    } while (open_part());
    return NEXT_HOME;
}
