/* For a game with a puzzle book: which puzzle is on show, and the way back to it. A puzzle is known
 * by its position, which outlasts a change in the book's order. */
#include <string.h>

#include "platform.h"
#include "shell/menu.h"
#include "shell/progress.h"
#include "shell/puzzles/book.h"
#include "shell/puzzles/puzzles.h"
#include "shell/record.h"
#include "web/page.h"

static uint8_t part, place;

const char *bookmark_position(void) {
    return strcmp(record.start, puzzle.position) == 0 ? record.start : "";
}

/* The three keys that lead from the chapters, through the chapter's list, to the puzzle. */
static uint8_t choose_place(void) {
    machine_next_key = NULL;
    menu_choice = place;
    return INPUT_RETURN;
}

static uint8_t open_list(void) {
    machine_next_key = choose_place;
    return 'l';
}

static uint8_t choose_part(void) {
    machine_next_key = open_list;
    menu_choice = part;
    return INPUT_RETURN;
}

/* The title is where a game takes up the style of its pieces. */
static void return_to_puzzle(void) {
    platform_start();
    progress_recall();
    record_clear();
    view_title();
    machine_next_key = choose_part;
    puzzles_run();
}

bool bookmark_open(void) {
    static char wanted[GAME_POSITION_TEXT_SIZE];

    file_open(PAGE_FILE);
    for (size_t at = 0; at < sizeof wanted - 1; ++at) {
        int16_t byte = file_read();

        wanted[at] = (char)(byte == FILE_END ? '\0' : byte);
    }
    file_close();
    if (!book_open()) {
        return false;
    }
    for (part = 0; part != book_part_count && book_choose_part(part); ++part) {
        for (place = 0; place != book_entry_count; ++place) {
            if (strcmp(book_entry(place)->position, wanted) == 0) {
                session_opening = return_to_puzzle;
                return true;
            }
        }
    }
    return false;
}
