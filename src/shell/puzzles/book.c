#include "shell/puzzles/book.h"

#include <string.h>

#include "files.h"
#include "shell/core/message.h"
#include "shell/core/scanner.h"
#include "shell/puzzles/byte_pairs.h"
#include "shell/puzzles/puzzle_game.h"

#define NO_PART        UINT8_MAX
#define PACKED_VERSION '2'

char book_title[BOOK_TITLE_LENGTH + 1];
uint8_t book_part_count;
uint8_t book_part_sizes[BOOK_MAX_PARTS];
uint8_t book_entry_count;
char book_lesson[SCAN_TEXT_SIZE];

static const char reading[] = "Reading the puzzle book... ";

static char part_titles[BOOK_MAX_PARTS][BOOK_TITLE_LENGTH + 1];
static Puzzle shelf[BOOK_PART_PUZZLES];
static uint8_t shelved_part;

static const char *const *book_name;
static uint8_t contents_version; /* a digit if the book is split, else 0 */

/* While a file is read. */
static char chapter[BOOK_TITLE_LENGTH + 1]; /* the title for the next part, if it has one */
static uint8_t part_now;                    /* NO_PART before the first */
static uint8_t room_in_part;
static bool is_in_puzzle;
static bool is_opening;
static bool is_damaged;
static const char *first_fault;
static char faulty_number[PUZZLE_NUMBER_SIZE];

char *book_part_title(uint8_t part) {
    return part_titles[part];
}

Puzzle *book_entry(uint8_t place) {
    return shelf + place;
}

static void keep_text(char *field, uint8_t size) {
    scan_text[(uint8_t)(size - 1)] = '\0';
    strcpy(field, scan_text);
}

static bool is_listing(void) {
    return is_opening && part_now < BOOK_MAX_PARTS;
}

static void begin_part(void) {
    ++part_now;
    if (is_listing()) {
        if (!chapter[0]) {
            strcat(strcpy(chapter, "From no. "), puzzle.number);
        }
        strcpy(book_part_title(part_now), chapter);
        book_part_sizes[part_now] = 0;
        ++book_part_count;
    }
    chapter[0] = '\0';
    room_in_part = BOOK_PART_PUZZLES;
}

static void end_puzzle(void) {
    if (!is_in_puzzle) {
        return;
    }
    is_in_puzzle = false;
    if (part_now == shelved_part) {
        memcpy(book_entry(book_entry_count), &puzzle, sizeof puzzle);
        ++book_entry_count;
    }
    if (is_listing()) {
        ++book_part_sizes[part_now];
        if (!first_fault) {
            first_fault = puzzle_check();
            strcpy(faulty_number, puzzle.number);
        }
    }
    message_show(reading);
    message_add(puzzle.number);
    message_draw();
    message_clear();
}

static void begin_puzzle(void) {
    end_puzzle();
    memset(&puzzle, 0, sizeof puzzle);
    keep_text(puzzle.number, sizeof puzzle.number);
    is_in_puzzle = true;
    if (!room_in_part) {
        begin_part();
    }
    --room_in_part;
}

/* In a split book's contents, it stands for that many puzzles. */
static void read_count(void) {
    uint8_t count;

    begin_part();
    if (is_listing()) {
        count = BOOK_PART_PUZZLES;
        if (!scan_text[1]) {
            count = scan_text[0] & 0x0F;
        }
        book_part_sizes[part_now] = count;
    }
}

static void expand_if_packed(void) {
    if (contents_version == PACKED_VERSION) {
        scan_source = pairs_read;
        is_damaged = !pairs_read_table();
    }
}

static void read_tag(void) {
    if (scan_name_is("puzzle")) {
        begin_puzzle();
    } else if (scan_name_is("position")) {
        if (strlen(scan_text) >= sizeof puzzle.position) {
            puzzle.is_malformed = true;
        }
        keep_text(puzzle.position, sizeof puzzle.position);
    } else if (scan_name_is("solution")) {
        puzzle_read_solution();
    } else if (scan_name_is("author")) {
        keep_text(puzzle.author, sizeof puzzle.author);
    } else if (scan_name_is("hint")) {
        keep_text(puzzle.hint, sizeof puzzle.hint);
    } else if (scan_name_is("judged")) {
        puzzle.is_judged = true;
    } else if (scan_name_is("chapter")) {
        end_puzzle();
        keep_text(chapter, sizeof chapter);
        room_in_part = 0;
    } else if (scan_name_is("lesson")) {
        if (!room_in_part && (uint8_t)(part_now + 1) == shelved_part) {
            strcpy(book_lesson, scan_text);
        }
    } else if (scan_name_is("book")) {
        keep_text(book_title, sizeof book_title);
    } else if (scan_name_is("contents") && is_opening && part_now == NO_PART && !scan_text[1]) {
        contents_version = (uint8_t)scan_text[0];
        expand_if_packed();
    } else if (scan_name_is("count") && contents_version) {
        read_count();
    }
}

/* Shelves shelved_part, from a file that follows part_now. Returns a FILE_ status. */
static uint8_t read_file(const char *name) {
    uint8_t token;
    uint8_t beyond;
    uint8_t status;

    message_busy(reading);
    book_entry_count = room_in_part = 0;
    is_in_puzzle = false;
    chapter[0] = book_lesson[0] = '\0';
    beyond = (uint8_t)(shelved_part + 1);
    if (is_opening) {
        beyond = BOOK_MAX_PARTS;
    }
    is_damaged = false;
    if (contents_version == PACKED_VERSION) { /* the pairs have not been kept since it was opened */
        scan_open(*book_name);
        scan_next();
        expand_if_packed();
        file_close();
        scan_open(name);
        scan_source = pairs_read;
    } else {
        scan_open(name);
    }
    while (!is_damaged && part_now != beyond && (token = scan_next()) != SCAN_END) {
        if (token == SCAN_TAG) {
            read_tag();
        } else if (token == SCAN_BROKEN) {
            puzzle.is_malformed = true;
        }
    }
    end_puzzle();
    status = file_close();
    if (is_damaged && status == FILE_OK) {
        return FILE_FAILED;
    }
    return status;
}

bool book_open(void) {
    uint8_t status;

    strcpy(book_title, "Puzzles");
    is_opening = true;
    first_fault = NULL;
    shelved_part = book_part_count = contents_version = 0;
    part_now = NO_PART;
    book_name = game_book_names;
    /* With no drive, a cartridge may still have the next. */
    while ((status = read_file(*book_name)) != FILE_OK && status != FILE_FAILED &&
           !book_part_count && book_name[1]) {
        ++book_name;
    }
    is_opening = false;
    if (message_disk_error(status)) {
        return false;
    }
    if (contents_version > PACKED_VERSION) {
        message_error("That book is for a later release");
        return false;
    }
    if (!book_part_count) {
        message_error("The book holds no puzzles");
        return false;
    }
    return true;
}

void book_report(void) {
    if (first_fault) {
        puzzle_report(faulty_number, first_fault);
    }
    if (part_now == BOOK_MAX_PARTS) {
        message_error("Only 18 chapters of this book fit");
    }
}

bool book_choose_part(uint8_t part) {
    char name[FILE_NAME_MAX + 1];

    if (part == shelved_part && book_entry_count) {
        return true;
    }
    shelved_part = part;
    part_now = NO_PART;
    strcpy(name, *book_name);
    if (contents_version) {
        part_now += part;
        strcat(strcat(name, "."), number_text((uint8_t)(part + 1)));
    }
    if (!message_disk_error(read_file(name))) {
        if (book_entry_count && book_entry_count == book_part_sizes[part]) {
            return true;
        }
        message_error("The book has changed: open it again");
    }
    book_entry_count = 0;
    return false;
}
