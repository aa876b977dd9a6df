/* For a game with a puzzle book: which puzzle is on show, and the way back to it. A puzzle is known
 * by its position, which outlasts a change in the book's order. */
#include <string.h>

#include "files.h"
#include "shell/core/record.h"
#include "shell/host.h"
#include "shell/puzzles/book.h"
#include "shell/puzzles/puzzles.h"

const char *host_puzzle(void) {
    return strcmp(record.start, puzzle.position) == 0 ? record.start : "";
}

bool host_open_puzzle(void) {
    static char wanted[GAME_POSITION_TEXT_SIZE];

    file_open(HOST_FILE);
    for (size_t at = 0; at < sizeof wanted - 1; ++at) {
        int16_t byte = file_read();

        wanted[at] = (char)(byte == FILE_END ? '\0' : byte);
    }
    file_close();
    if (!book_open()) {
        return false;
    }
    for (uint8_t part = 0; part != book_part_count && book_choose_part(part); ++part) {
        for (uint8_t place = 0; place != book_entry_count; ++place) {
            if (strcmp(book_entry(place)->position, wanted) == 0) {
                puzzles_part = part;
                puzzles_place = place;
                shell_opening = NEXT(MODE_PUZZLES, COMMAND_BOOKMARK);
                record_clear();
                return true;
            }
        }
    }
    return false;
}
