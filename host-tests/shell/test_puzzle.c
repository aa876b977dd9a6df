/* The puzzle mode. */
#include <stdio.h>
#include <string.h>

#include "shell/core/progress.h"
#include "shell/fixture.h"
#include "shell/puzzles/book.h"

#define RACE "[Position \" / / a7 i3 / 0 0 / 1\"]\n"
#define FIRST                                                                                      \
    "[Puzzle \"1\"]\n" RACE "[Author \"Corridor\"]\n[Solution \"a8 i4\"]\n[Hint \"Run\"]\n"
#define SECOND "[Puzzle \"2\"]\n[Solution \"I1\"]\n[Position \" / / a8 i2 / 0 0 / 2\"]\n"
#define BOOK   "[Book \"Races\"]\n[Chapter \"One\"]\n" FIRST SECOND "[Chapter \"Two\"]\n" SECOND

#define OUR_CHAPTERS 9

#define SOLVED   "*"
#define UNSOLVED " "

static void open_book(const char *text) {
    disk_put_text("puzzles", text);
    press("z");
}

static void a_puzzle_is_solved_against_the_books_defence(void **state) {
    (void)state;
    open_book(BOOK);
    assert_true(screen_shows("Races") && screen_shows(">One") && screen_shows("Two"));
    press(FIRE);
    assert_message("No. 1: Red to win. By Corridor");
    press("t");
    assert_message("Run");
    type_moves("a8");
    assert_message("Blue plays i4. a8 is right: play on");
    type_moves("a9");
    assert_message("Red wins! Solved.");
    assert_int_equal(view.celebrations, 1);
    press(FIRE FIRE);
    assert_message("No. 2: Blue to win");
    press("n");
    assert_true(screen_shows(">Two"));
}

static void the_key_line_is_the_puzzles_only_inside_them(void **state) {
    (void)state;
    open_book(BOOK);
    press(RETURN);
    assert_true(screen_shows("T:hint"));
    press("q" ESCAPE "ns");
    assert_false(screen_shows("T:hint"));
}

static void a_wrong_move_meets_the_best_defence(void **state) {
    (void)state;
    open_book(BOOK);
    press(RETURN);
    type_moves("b7");
    assert_message("b7 misses the win");
    press("e");
    assert_moves("b7");
    press(FIRE);
    assert_message("Blue plays i2");
    type_moves("b8");
    assert_message("Blue wins!");
    assert_int_equal(view.celebrations, 0);
    press(FIRE FIRE);
    assert_moves("");
    assert_true(view.has_cursor);
}

static void a_win_by_another_first_move_is_not_a_solution(void **state) {
    (void)state;
    open_book("[Puzzle \"1\"][Position \"//a8 i5/0 0/1\"][Solution \"b8 i4 b9\"]");
    press(RETURN);
    type_moves("a9");
    assert_message("Red wins! But not by the book.");
    press("l");
    assert_true(screen_shows(UNSOLVED "1   2 moves"));
}

static void hints_are_words_first_and_moves_later(void **state) {
    (void)state;
    open_book(SECOND FIRST);
    press(RETURN "t");
    assert_message("Move your pawn");
    press("n");
    type_moves("a8");
    press("t");
    assert_message("Hint: a9");
    press(RETURN);
    assert_message("Red wins! Solved.");
}

static void the_list_marks_what_is_solved_and_leads_anywhere(void **state) {
    (void)state;
    open_book(BOOK);
    press(RETURN "s");
    wait_frames(200);
    press("nl");
    assert_true(screen_shows(UNSOLVED "1   1 move") && screen_shows(UNSOLVED "2   1 move"));
    press(ESCAPE);
    type_moves("i1");
    press("ul");
    assert_true(screen_shows(UNSOLVED "1   1 move") && screen_shows(SOLVED "2   1 move"));
    press(JOY_UP FIRE);
    assert_message("No. 1: Red to win. By Corridor");
}

static void marks_last_and_lead_to_the_first_unsolved_puzzle(void **state) {
    (void)state;
    open_book(BOOK);
    press(RETURN);
    type_moves("a8 a9");
    press("qq");
    assert_true(view.is_title);
    press("z");
    assert_message("You have solved 1 of 3");
    press(RETURN);
    assert_message("No. 2: Blue to win");
    type_moves("i1");
    press("q" ESCAPE "z");
    assert_true(screen_shows(">Two"));
}

static void each_book_has_marks_of_its_own(void **state) {
    (void)state;
    open_book(BOOK);
    press(RETURN);
    type_moves("a8 a9");
    press("q" ESCAPE);
    open_book("[Book \"Other\"][Chapter \"One\"]" SECOND FIRST);
    assert_message("You have solved 0 of 2");
    press(RETURN);
    type_moves("i1");
    press("q" ESCAPE);
    open_book(BOOK);
    assert_message("You have solved 1 of 3");
}

/* Players' disks hold these bytes. */
static void stored_marks_keep_their_meaning(void **state) {
    (void)state;
    static const uint8_t stored[] = {0x86, 0x92, 0x02, 0x00};

    memcpy(progress.puzzles, stored, sizeof stored);
    open_book(BOOK);
    press(RETURN "l");
    assert_true(screen_shows(UNSOLVED "1   1 move") && screen_shows(SOLVED "2   1 move"));
}

static void the_solution_can_be_shown(void **state) {
    (void)state;
    open_book(BOOK);
    press(RETURN "s");
    wait_frames(200);
    assert_moves("a8 i4");
    assert_message("The key move is a8");
    assert_true(screen_shows("a8 i4"));
}

static void the_longest_solution_is_shown_whole(void **state) {
    (void)state;
    open_book("[Puzzle \"1\"]" RACE
              "[Solution \"b7 h3 c7 g3 d7 f3 e7 e3 f7 d3 g7 c3 h7 b3 i7 a3 i8 a2 h8 b2 h9\"]");
    press(RETURN "s");
    wait_frames(1400);
    assert_true(screen_shows("b7 h3 c7 g3") && screen_shows("h9"));
}

static void undo_takes_back_one_move_or_the_one_that_missed(void **state) {
    (void)state;
    open_book("[Puzzle \"1\"][Position \"//a5 i7/0 0/1\"][Solution \"a6 i6 a7 i5 a8 i4 a9\"]");
    press(RETURN);
    type_moves("a6 a7 a8");
    press("u");
    assert_moves("a6 i6 a7 i5");
    press("r");
    assert_moves("");
    type_moves("b5");
    press(RETURN);
    type_moves("b6");
    press("u");
    assert_moves("");
    type_moves("a6 a7 a8 a9");
    assert_message("Red wins! Solved.");
}

static void a_judged_puzzle_asks_for_one_move_and_claims_no_proof(void **state) {
    (void)state;
    open_book("[Puzzle \"1\"]" RACE "[Judged \"by search\"][Solution \"a8 i2\"]");
    press(RETURN);
    assert_message("No. 1: Red's best move");
    type_moves("b7");
    assert_message("b7 is not the best");
    press("u");
    type_moves("a8");
    assert_message("Solved. This is judged best, not proved");
    press("l");
    assert_true(screen_shows(SOLVED "1   Best move"));
}

static void a_chapter_opens_with_its_lesson(void **state) {
    (void)state;
    static const char *const lines[] = {"Count the", "steps first.", "Antidisestabli",
                                        "shment too."};

    open_book(
        "[Chapter \"One\"][Lesson \"Count the steps first.  Antidisestablishment too.\"]" FIRST
        "[Chapter \"Two\"]" SECOND "[Chapter \"Three\"][Lesson \"Run home\"]" SECOND);
    press(FIRE);
    assert_string_equal(screen_row(0) + 26, "One");
    for (uint8_t line = 0; line < 4; ++line) {
        assert_string_equal(screen_row(2 + line) + 25, lines[line]);
    }
    press(FIRE);
    assert_moves("");
    assert_true(view.has_cursor && !screen_shows("Count"));
    press("?");
    assert_true(screen_shows("Count"));
    press("n" FIRE);
    assert_true(view.has_cursor);
    press("m");
    assert_false(screen_shows("Lesson"));
    press("n" FIRE);
    assert_true(screen_shows("Run home"));
    type_moves("i1");
    assert_message("Blue wins! Solved.");
}

static void a_lesson_too_long_for_the_panel_is_cut(void **state) {
    (void)state;
    char book[1000];

    snprintf(book, sizeof book, "[Lesson \"%0500d\"]" FIRST, 0);
    open_book(book);
    press(RETURN);
    assert_string_equal(screen_row(16) + 25, "0000");
    assert_message("No. 1: Red to win. By Corridor");
}

static void the_chapter_in_memory_is_not_read_again(void **state) {
    (void)state;
    open_book(BOOK);
    disk.broken = FILE_NO_DISK;
    press(RETURN);
    assert_true(screen_shows("No. 1"));
    disk.broken = FILE_OK;
    press("q" DOWN RETURN);
    disk.broken = FILE_NO_DISK;
    press("q" RETURN);
    assert_message("No. 2: Blue to win");
}

#define CONTENTS "[Book \"Split\"][Chapter \"One\"][Count \"2\"][Chapter \"Two\"][Count \"1\"]"

static void a_split_book_is_read_a_chapter_at_a_time(void **state) {
    (void)state;
    disk_put_text("corridor.book", "[Contents \"1\"]" CONTENTS);
    disk_put_text("corridor.book.2", "[Lesson \"Run home\"]" SECOND);
    press("z" DOWN RETURN);
    assert_message("No. 2: Blue to win");
    assert_true(screen_shows("Run home"));
    press("q" UP RETURN);
    assert_message("File not on this disk");
    disk_put_text("corridor.book.1", FIRST);
    press("z" RETURN);
    assert_message("The book has changed: open it again");
}

static void a_players_book_comes_before_ours(void **state) {
    (void)state;
    disk_put_text("corridor.book", "[Contents \"1\"]" CONTENTS);
    open_book(BOOK);
    assert_true(screen_shows("Races"));
}

static void contents_of_a_later_version_are_refused(void **state) {
    (void)state;
    open_book("[Contents \"3\"]" CONTENTS);
    assert_message("That book is for a later release");
    open_book("[Contents \"Three races\"][Count \"3\"]" BOOK);
    assert_message("You have solved 0 of 3");
}

static void open_numbered_puzzles(unsigned count) {
    static char book[200 * 200];
    char *end = book;

    for (unsigned number = 1; number <= count; ++number) {
        end += sprintf(end, "[Puzzle \"%u\"]" RACE "[Solution \"a8\"][Hint \"%040u\"]", number,
                       number);
    }
    open_book(book);
}

static void every_puzzle_of_a_long_book_is_reached(void **state) {
    (void)state;
    char expected[SCREEN_COLUMNS + 1];

    open_numbered_puzzles(175);
    for (unsigned number = 1; number <= 175; ++number) {
        press(number % 10 == 1 ? RETURN "t" : "t");
        snprintf(expected, sizeof expected, "%040u", number);
        assert_message(expected);
        press("n");
    }
    disk.broken = FILE_NO_DISK;
    press(DOWN RETURN);
    assert_message("No disk in the drive");
}

static void a_solution_may_be_numbered_and_marked(void **state) {
    (void)state;
    open_book("[Puzzle \"1\"]" RACE "[Solution \"1.a8! i4, 2. A9\"]");
    press(RETURN "s");
    wait_frames(200);
    assert_moves("a8 i4 a9");
}

static void an_edited_book_needs_no_restart(void **state) {
    (void)state;
    open_book(BOOK);
    press(ESCAPE);
    open_book(SECOND);
    press(RETURN);
    assert_message("No. 2: Blue to win");
    press("q" ESCAPE "ns");
    assert_string_equal(record.start, "");
    assert_false(record.is_computer[0]);
}

static void a_bad_entry_is_reported_by_its_number(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[Solution \"e2\"]\n", "Puzzle 7: no position"},
        {RACE, "Puzzle 7: no solution"},
        {RACE "[Solution \"a8 j2\"]\n", "Puzzle 7: no such file"},
        {RACE "[Solution \"a8i2a9\"]\n", "Puzzle 7: not a move"},
        {RACE "[Solution \"a8\n", "Puzzle 7: a broken or overlong tag"},
        {RACE "[Solution \"a8 i4 a7 i3 a8 i4 a7 i3 a8 i4 a7 i3 a8 i4 a7 i3 a8 i4 a7 i3 a8 i4\"]",
         "Puzzle 7: a broken or overlong tag"},
    };
    char book[500];

    for (size_t at = 0; at < sizeof cases / sizeof *cases; ++at) {
        snprintf(book, sizeof book, FIRST "[Puzzle \"7\"]\n%s" SECOND, cases[at][0]);
        open_book(book);
        assert_message(cases[at][1]);
        press(RETURN "ns");
        assert_message(cases[at][1]);
        press("n");
        assert_message("No. 2: Blue to win");
        press("q" ESCAPE);
    }
}

static void a_long_book_is_split_and_a_huge_one_says_so(void **state) {
    (void)state;
    open_numbered_puzzles(200);
    assert_message("Only 18 chapters of this book fit");
    press(UP);
    assert_true(screen_shows(">From no. 171"));
    press(RETURN "nnnnnnnnn");
    assert_message("No. 180: Red to win");
}

static void a_missing_or_empty_book_is_reported(void **state) {
    (void)state;
    press("z");
    assert_message("File not on this disk");
    open_book("[Book \"Empty\"]");
    assert_message("The book holds no puzzles");
    disk.mode_status = FILE_NO_DRIVE;
    press("z");
    assert_message("No disk drive answers");
    press(ESCAPE);
    assert_true(view.is_title);
}

static void solve_as_the_book_does(void) {
    char move[GAME_MOVE_TEXT_SIZE];

    while (record_ply < (puzzle.is_judged ? 1 : puzzle.plies)) {
        const uint16_t ply = record_ply;

        snprintf(move, sizeof move, "%s", game_format_move(puzzle.solution[ply]));
        type_moves(move);
        assert_true(record_ply > ply);
    }
    assert_true(screen_shows("Solved"));
}

static unsigned solve_from_cover_to_cover(void) {
    unsigned solved = 0;

    press("z");
    assert_true(screen_shows("You have solved 0 of"));
    for (unsigned part = 0; part < book_part_count; ++part) {
        press(RETURN);
        for (unsigned left = book_entry_count; left; --left) {
            solve_as_the_book_does();
            ++solved;
            press("n");
        }
    }
    return solved;
}

static void the_first_releases_book_can_be_solved(void **state) {
    (void)state;
    disk_put_file("puzzles", "host-tests/cases/first-release-puzzles.txt");
    assert_int_equal(solve_from_cover_to_cover(), 42);
}

static void a_packed_book_of_version_2_can_be_solved(void **state) {
    (void)state;
    disk_put_file("puzzles", "host-tests/cases/packed-book-2/puzzles");
    disk_put_file("puzzles.1", "host-tests/cases/packed-book-2/puzzles.1");
    assert_int_equal(solve_from_cover_to_cover(), 6);
}

static void a_damaged_table_of_pairs_is_refused(void **state) {
    (void)state;
    open_book("[Contents \"2\"]\n\x80\x80" CONTENTS);
    assert_message("Disk error");
}

static void our_book_can_be_solved_as_it_is_on_the_disk(void **state) {
    (void)state;
    char path[64];

    disk_put_file("corridor.book", "build/tests/corridor.book");
    for (unsigned part = 1; part <= OUR_CHAPTERS; ++part) {
        char name[FILE_NAME_MAX + 1];

        snprintf(name, sizeof name, "corridor.book.%u", part);
        snprintf(path, sizeof path, "build/tests/corridor.book.%u", part);
        disk_put_file(name, path);
    }
    assert_int_equal(solve_from_cover_to_cover(), 6 * OUR_CHAPTERS);
}

int run_puzzle_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_puzzle_is_solved_against_the_books_defence),
        SHELL_TEST(the_key_line_is_the_puzzles_only_inside_them),
        SHELL_TEST(a_wrong_move_meets_the_best_defence),
        SHELL_TEST(a_win_by_another_first_move_is_not_a_solution),
        SHELL_TEST(hints_are_words_first_and_moves_later),
        SHELL_TEST(the_list_marks_what_is_solved_and_leads_anywhere),
        SHELL_TEST(marks_last_and_lead_to_the_first_unsolved_puzzle),
        SHELL_TEST(each_book_has_marks_of_its_own),
        SHELL_TEST(stored_marks_keep_their_meaning),
        SHELL_TEST(the_solution_can_be_shown),
        SHELL_TEST(a_chapter_opens_with_its_lesson),
        SHELL_TEST(a_lesson_too_long_for_the_panel_is_cut),
        SHELL_TEST(the_longest_solution_is_shown_whole),
        SHELL_TEST(undo_takes_back_one_move_or_the_one_that_missed),
        SHELL_TEST(a_judged_puzzle_asks_for_one_move_and_claims_no_proof),
        SHELL_TEST(the_chapter_in_memory_is_not_read_again),
        SHELL_TEST(a_split_book_is_read_a_chapter_at_a_time),
        SHELL_TEST(a_players_book_comes_before_ours),
        SHELL_TEST(contents_of_a_later_version_are_refused),
        SHELL_TEST(every_puzzle_of_a_long_book_is_reached),
        SHELL_TEST(a_solution_may_be_numbered_and_marked),
        SHELL_TEST(an_edited_book_needs_no_restart),
        SHELL_TEST(a_bad_entry_is_reported_by_its_number),
        SHELL_TEST(a_long_book_is_split_and_a_huge_one_says_so),
        SHELL_TEST(a_missing_or_empty_book_is_reported),
        SHELL_TEST(the_first_releases_book_can_be_solved),
        SHELL_TEST(a_packed_book_of_version_2_can_be_solved),
        SHELL_TEST(a_damaged_table_of_pairs_is_refused),
        SHELL_TEST(our_book_can_be_solved_as_it_is_on_the_disk),
    };
    return cmocka_run_group_tests_name("puzzle", tests, NULL, NULL);
}
