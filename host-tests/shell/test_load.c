/* Loading: files as people save them, and files that must be refused. */
#include <stdio.h>
#include <string.h>

#include "quoridor/rules/rules.h"
#include "shell/fixture.h"

#define CASES "host-tests/cases/records/"
#define CLEAN "e2 e8 e3 e7 e4 e6 e3h c6v h3h h6v e5 e4 a1v d4 e6"

static Record record_before;
static Position position_before;

/* A game with a start of its own and a move to redo: all that a failed load could spoil. */
static void begin_game_in_progress(void) {
    load_text("[Blue \"Ann\"] [Level \"2\"] [Position \"a1 / / d2 f8 / 3 4 / 2\"] f7 d3 g5v");
    press("u");
    assert_moves("f7 d3");
    record_before = record;
    position_before = position;
}

static void assert_game_untouched(void) {
    assert_memory_equal(&record, &record_before, sizeof record);
    assert_memory_equal(&position, &position_before, sizeof position);
    assert_int_equal(record_ply, 2);
}

static void load_case(const char *name) {
    char path[100];

    snprintf(path, sizeof path, CASES "%s.txt", name);
    disk_put_file("case", path);
    load("case");
}

static void one_game_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    static const char *const names[] = {
        "same/clean",         "same/bom-title-comments", "same/numbered-crlf",
        "same/upper-case-cr", "same/numbers-unspaced",   "same/slashes"};

    for (size_t at = 0; at < sizeof names / sizeof *names; ++at) {
        load_case(names[at]);
        assert_moves(CLEAN);
        press("q");
    }
}

static void typed_and_pasted_lists_load(void **state) {
    (void)state;
    static const char notepad_unicode[] = {'\377', '\376', 'e', 0, '2', 0, ' ', 0, 'e', 0, '8', 0};
    static const char *const texts[] = {
        "\3052 \3058\r\3053\310\r",                      /* shifted PETSCII */
        "\"1\",\"e2\",\"e8\"\r\n\"2\",\"e3h\",\"\"\r\n", /* a spreadsheet */
        "1.\302\240e2\302\240e8 2.\302\240e3h",          /* a web page's no-break spaces */
        "2024 final game2\n[Game \"12\"]\ne2 e8 e3h",
        "Side gate: 1. e2 e8\n2. e3h",
        "Game #3: 1. e2 e8 2. e3h",
        "[Format \"Blitz\"]\n[ Puzzle: \"3\" ]\ne2 e8 e3h",
        "\303\211tude\ne2 e8 e3h",
        "1) e2! e8?? 2) e3h+!?\032\032",
        "e2 {a comment\nof two lines} e8 # e7\ne3h#",
        "[Event \"The \\\"Open\\\"\"]\nA friendly game\n1. e2 1... e8 2. e3h",
    };

    for (size_t at = 0; at < sizeof texts / sizeof *texts; ++at) {
        load_text(texts[at]);
        assert_moves("e2 e8 e3h");
        press("q");
    }
    disk_put("text", notepad_unicode, sizeof notepad_unicode);
    load("text");
    assert_moves("e2 e8");
}

static void slashes_in_an_opening_tag_or_comment_start_no_note(void **state) {
    static const char *const texts[] = {"[Position \"//e1 e9/5 5/1\"] e2 e8",
                                        "{from https://example.org} e2 e8"};

    (void)state;
    for (size_t at = 0; at < sizeof texts / sizeof *texts; ++at) {
        load_text(texts[at]);
        assert_true(screen_shows("Loaded"));
        assert_moves("e2 e8");
    }
}

static void a_bad_move_is_refused_by_number_and_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"refused/off-board", "Move 3, j3: no such file"},
        {"refused/wall-off-board", "Move e9h: the wall would leave the board"},
        {"refused/crossing", "Move 2, e3v: crosses a wall"},
        {"refused/through-wall", "Move 2, d9: a wall is in the way"},
        {"refused/seals", "Move 3, d2h: leaves red no route"},
        {"refused/eleventh-wall", "Move 21, e6h: red has no walls left"},
        {"refused/after-the-end", "Move 16, a5: the game is over"},
        {"refused/typo", "Move 4, e77: not a move"},
        {"refused/typo-on-first-line", "Move 1, e22: not a move"},
        {"same/shorthand", "Move 1, Ke1: not a move"},
    };

    begin_game_in_progress();
    for (size_t at = 0; at < sizeof cases / sizeof *cases; ++at) {
        load_case(cases[at][0]);
        assert_message(cases[at][1]);
        assert_game_untouched();
    }
}

static void what_is_not_a_game_of_ours_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "That file is not a game"},
        {"Shopping list\n", "That file is not a game"},
        {"Shopping list\neggs\nmilk\n", "Move 1, eggs: not a move"},
        {"[Format \"1\"]\n[Game \"Animal Shogi\"]\nb2b3", "That is a game of Animal Shogi"},
        {"[Format \"2\"]\n[Game \"Quoridor\"]\ne2", "That save needs a newer program"},
        {"[Book \"Mine\"]\n[Puzzle \"1\"]", "That is a puzzle book, not a game"},
        {"e2 {never closed e8", "That file is damaged or not a game"},
        {"Moves: e2 e8\ne3h c6v", "Move 1, e2: in the title"},
        {"Side gate:b2h,g7h\nd2h a7h", "Move 1, b2h: in the title"},
        {"Game #3: b2h g7h\nd2h a7h", "Move 1, b2h: in the title"},
        {"Side gate [b2h g7h]\nd2h a7h", "That file is damaged or not a game"},
        {"b2h g7h [\"d2h\",\"a7h\"]", "That file is damaged or not a game"},
        {"[{\"history\": [\"e2\"]}]", "That file is damaged or not a game"},
        {"ez e8 e3h \nc6v", "Move 1, e8: in the title"},
        {"e2 1-0 e8", "Move 2, e8: comes after the end"},
        {"1. ex e8\n2. e2", "Move 1, ex: not a move"},
        {"e2 [Position \" / / a1 a9 / 1 1 / 1\"]", "Position: must come once, first"},
    };

    begin_game_in_progress();
    for (size_t at = 0; at < sizeof cases / sizeof *cases; ++at) {
        load_text(cases[at][0]);
        assert_message(cases[at][1]);
        assert_game_untouched();
    }
    load_text("[Position \" / / a1 a1 / 1 1 / 1\"]");
    assert_true(screen_shows("Position: "));
    load_text(shuffling_moves(RECORD_MAX_PLIES + 4));
    assert_message("Move 513, e2: the history is full");
    assert_game_untouched();
}

static size_t read_sample(char *text, size_t size) {
    disk_put_file("text", "host-tests/cases/saves/format-1.txt");
    return (size_t)snprintf(text, size, "%s", disk_text("text"));
}

static void a_save_cut_short_anywhere_is_refused(void **state) {
    (void)state;
    char sample[256];

    begin_game_in_progress();
    const size_t size = read_sample(sample, sizeof sample);
    for (size_t length = 1; length < size - strlen("\r\n"); ++length) {
        disk_put("text", sample, length);
        load("text");
        assert_true(screen_shows("damaged"));
        assert_game_untouched();
    }
}

static void a_save_may_gain_spaces_at_the_ends_of_its_lines(void **state) {
    (void)state;
    char sample[256];

    read_sample(sample, sizeof sample);
    for (char *end = sample; (end = strchr(end, '\r')) != NULL;) {
        *end = ' ';
    }
    load_text(sample);
    assert_moves("e7 e3 e6 d5h f6");
}

static void no_flipped_bit_gives_a_different_game(void **state) {
    (void)state;
    char sample[256];
    unsigned refusals = 0;

    const size_t size = read_sample(sample, sizeof sample);
    load("text");
    const Record whole = record;
    const Position end = position;
    for (size_t bit = 0; bit < 8 * size; ++bit) {
        sample[bit / 8] = (char)(sample[bit / 8] ^ (1 << bit % 8));
        disk_put("text", sample, size);
        sample[bit / 8] = (char)(sample[bit / 8] ^ (1 << bit % 8));
        load("text");
        refusals += screen_shows("That ") || screen_shows("Move ");
        assert_memory_equal(&record, &whole, offsetof(Record, start));
        assert_memory_equal(record.moves, whole.moves, whole.length);
        assert_memory_equal(&position, &end, sizeof position);
    }
    assert_true(refusals > 5 * size);
}

static void a_read_error_at_any_step_leaves_the_game_alone(void **state) {
    (void)state;
    begin_game_in_progress();
    disk_put_text("text", "e2 e8 e3");
    for (unsigned step = 1;; ++step) {
        disk.steps = 0;
        disk.failing_step = step;
        press("l");
        if (screen_shows(">text")) {
            press(RETURN);
        }
        if (disk.steps < step) {
            break;
        }
        assert_message("Disk error");
        assert_game_untouched();
    }
    assert_moves("e2 e8 e3");
}

static void a_missing_disk_or_file_is_reported(void **state) {
    (void)state;
    disk_put_text("puzzles", "[Puzzle \"1\"]");
    press("l");
    assert_message("No saved games on this disk");
    press("o");
    disk_put_text("elsewhere", "e2");
    press(RETURN);
    assert_true(screen_shows(">elsewhere"));
    disk_format();
    press(ESCAPE);
    assert_true(view.is_title);
    begin_game_in_progress();
    press("l");
    disk_format();
    press(RETURN);
    assert_message("File not on this disk");
    disk.broken = FILE_NO_DRIVE;
    press("l");
    assert_message("No disk drive answers");
    assert_game_untouched();
}

static void a_long_list_comes_in_pages(void **state) {
    (void)state;
    char name[FILE_NAME_MAX + 1];

    for (unsigned number = 0; number < 40; ++number) {
        snprintf(name, sizeof name, "%02u-sixteen-chars", number);
        disk_put_text(name, number == 33 ? "d1" : "e2");
    }
    press("lmmm");
    assert_true(screen_shows(">00-sixteen-cha"));
    press("m" JOY_UP JOY_UP JOY_UP FIRE JOY_DOWN JOY_DOWN JOY_DOWN FIRE);
    assert_message("Loaded 33-sixteen-chars. Off the ladder");
    assert_moves("d1");
}

int run_load_tests(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(one_game_reads_the_same_however_it_was_saved),
        SHELL_TEST(typed_and_pasted_lists_load),
        SHELL_TEST(slashes_in_an_opening_tag_or_comment_start_no_note),
        SHELL_TEST(a_bad_move_is_refused_by_number_and_reason),
        SHELL_TEST(what_is_not_a_game_of_ours_is_refused),
        SHELL_TEST(a_save_cut_short_anywhere_is_refused),
        SHELL_TEST(a_save_may_gain_spaces_at_the_ends_of_its_lines),
        SHELL_TEST(no_flipped_bit_gives_a_different_game),
        SHELL_TEST(a_read_error_at_any_step_leaves_the_game_alone),
        SHELL_TEST(a_missing_disk_or_file_is_reported),
        SHELL_TEST(a_long_list_comes_in_pages),
    };
    return cmocka_run_group_tests_name("load", tests, NULL, NULL);
}
