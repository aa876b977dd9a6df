#include "shell/puzzles/puzzles.h"

#include <string.h>

#include "shell/keys.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/puzzles/book.h"
#include "shell/puzzles/marks.h"
#include "shell/puzzles/page.h"
#include "shell/puzzles/puzzle_game.h"
#include "shell/puzzles/solving.h"
#include "shell/turn.h"

#define UNDO_ITEM 2

/* A row of the list: a mark if it is solved, the number, and the length. */
#define ROW_SIZE    (BOOK_TITLE_LENGTH + 1)
#define TASK_COLUMN 5

static uint8_t part;
static uint8_t place; /* in the part */

static void present_puzzle(void) {
    memcpy(&puzzle, book_entry(place), sizeof puzzle);
    solving_begin();
}

static bool choose_from_list(void) {
    const Puzzle *entry;
    const char *task;
    char *row;
    uint16_t marks;
    uint8_t item;

    menu_begin(book_part_title(part));
    row = (char *)game_scratch;
    marks = marks_of(part);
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
    menu_choice = place;
    if (!menu_over_panel()) {
        return false;
    }
    place = menu_choice;
    return true;
}

/* Any key but Return is left pending, so that a player who knows the lesson can start on a move. */
static void teach(void) {
    if (book_lesson[0]) {
        puzzle_page_draw(book_part_title(part), book_lesson);
        message_keys("Return:to the puzzle\nFire:to the puzzle");
        key_pending = key_wait();
        if (key_pending == INPUT_RETURN) {
            key_pending = INPUT_NONE;
        }
        view_panel();
    }
}

/* Plays until the player gives a command, and returns its key. */
static uint8_t play_until_command(void) {
    uint8_t key;

    menu_begin("Puzzle");
    menu_add("nNext\npPrevious\nuUndo\nrRestart\ntHint\nsSolution\nlList\n");
    menu_add(game_puzzle_items);
    if (book_lesson[0]) {
        menu_add("?Lesson\n");
    }
    menu_add("qChapters\n");
    if (solving_play()) {
        marks_add(part, place);
    }
    if (!key_pending) {
        message_keys("N:next  U:try again  S:solution  M:menu\nFire:next, try again and more");
    }
    key = key_wait();
    if (key != INPUT_RETURN) {
        return menu_command(key);
    }
    menu_choice = 0;
    if (solving_has_failed()) {
        menu_choice = UNDO_ITEM;
    }
    return menu_over_panel();
}

/* The place of the first puzzle of `part` that is not solved; its size if all are. */
static uint8_t first_unsolved(void) {
    uint16_t marks;
    uint8_t count;

    count = 0;
    for (marks = marks_of(part); marks & 1; marks >>= 1) {
        ++count;
    }
    return count;
}

/* Returns with `place` at book_entry_count if the player went on past the last puzzle. */
static void run_part(void) {
    uint8_t key;

    place = first_unsolved();
    if (place >= book_entry_count) {
        place = 0;
    }
    present_puzzle();
    teach();
    for (;;) {
        key = play_until_command();
        switch (key) {
        case 'q':
            return;
        case 't':
            solving_hint();
            continue;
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
            ++place;
            break;
        case 'p':
            --place;
            break;
        case 'r':
            break;
        default:
            game_command(key);
            /* fall through */
        case 0:
            continue;
        }
        if (place >= book_entry_count) {
            return;
        }
        present_puzzle();
    }
}

static void show_tally(void) {
    uint16_t marks;
    uint8_t item;
    uint8_t solved, all;

    solved = all = 0;
    for (item = 0; item != book_part_count; ++item) {
        all += book_part_sizes[item];
        for (marks = marks_of(item); marks; marks >>= 1) {
            solved += marks & 1;
        }
    }
    message_show("You have solved ");
    message_add_number(solved);
    message_add(" of ");
    message_add_number(all);
}

static bool choose_part(void) {
    uint8_t item;

    menu_begin(book_title);
    for (item = 0; item != book_part_count; ++item) {
        menu_add_item(MENU_NO_KEY, book_part_title(item));
    }
    menu_add("qLeave\n");
    menu_choice = part;
    item = menu_over_panel();
    part = menu_choice;
    message_clear();
    return item == MENU_NO_KEY;
}

void puzzles_run(void) {
    view_open();
    if (!book_open()) {
        return;
    }
    show_tally();
    book_report();
    part = 0;
    while (part + 1 != book_part_count && first_unsolved() == book_part_sizes[part]) {
        ++part;
    }
    turn_keys = game_puzzle_keys;
    while (choose_part() && book_choose_part(part)) {
        run_part();
        show_tally();
        if (place == book_entry_count && part + 1 != book_part_count) {
            ++part;
        }
    }
    turn_keys = view_cursor_keys;
}
