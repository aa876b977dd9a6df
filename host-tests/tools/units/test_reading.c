#include <stdlib.h>
#include <string.h>

#include "record/save.h"
#include "suites.h"

#define MOVES "e2 e8 e3h c6v"

/* For a literal that may hold zero bytes. */
#define READ(literal) read_bytes(literal, sizeof(literal) - 1, ANY_NOTATION)

static void one_game_reads_the_same_however_it_was_typed(void **state) {
    static const char *const records[] = {
        "1. e2! e8?! 2. e3h!! $14 c6v+",
        "1.e2 1...e8 2.e3h 2\u2026c6v",
        "1) e2 2) e8 3) e3h 4) c6v",
        "1. e2 e8\n1. e3h c6v",
        "1. e2 (0:05) e8 (3s) 2. e3h (2. e3 e7 (2... d8)) c6v (best)",
        "1. e2 1:05 e8 0:12\n2. e3h 1:30 c6v 1:31",
        "e2 {e7 is\nno move} e8 # nor is d4\ne3h c6v *",
        /* numbers that only count wrongly */
        "12. e2 e8 13. e3h c6v",
        "Club final\n10. e2 e8 {solid}\n20. e3h c6v",
        /* spreadsheets */
        "Move,Red,Blue\r\n1,e2,e8\r\n2,e3h,c6v\r\n,,\r\n",
        "sep=;\n\"Turn\";\"Alice\";\"Bob\"\n\"1\";\"e2\";\"e8\"\n\"2\";\"e3h\";\"c6v\"\n",
        "#\tRed\tBlue\n1.0\te2\te8\n2.0\te3h\tc6v\n",
        "Ply,Player,Move\n1,Red,e2\n2,Blue,e8\n3,Red,e3h\n4,Blue,c6v\n",
        "\"[Red \"\"Alice\"\"]\",\ne2,e8\ne3h,c6v",
        "Blue,Red,Move\ne8,e2,1\nc6v,e3h,2\n",
        "Move;Red (Al);Time;Blue (Bo);Eval;Notes\n1;e2;5 s;e8;#N/A;\"not e7; \n}\"\nx;e3h;;c6v",
        "No.\tWhite\tBlack\tRemarks\n1\te2\te8\tchecked\n2\te3h\tc6v\td2 is next\n\t\t\n1-0",
        "Move number,Player,Move,Time\n1,Al,e2,3s\n2,Bo,e8,1s\n3,Al,e3h,9s\n4,Bo,c6v,2s",
        "Red, Blue\ne2,e8,e3h,c6v",
        "Red wins, Blue loses\ne2 e8,\ne3h c6v,",
        "Move,Red,Bob\n1,e2,e8\n2,e3h,c6v",
        /* pasted from the web, a chat or a word processor */
        "| # | Red | Blue |\n|--|--|--|\n| 1 | e2 | e8 |\n| 2 | **e3h** | `c6v` |",
        "```text\n> 1. e2 e8\n> 2. e3h c6v\n```",
        "* e2\n* e8\n\u2022 e3h\n- c6v",
        "<p>1.&nbsp;e2 e8<br />2. e3h c6v</p>",
        "1.\u00A0e2\u2009e8\u200B \u2013 2. \u201Ce3h\u201D \uFF43\uFF16\uFF56",
        "[\"e2\", \"e8\", \"e3h\", \"c6v\"]",
        "Moves: e2 e8\ne3h c6v",
        "Red: e2\nBlue: e8\nRed: e3h\nBlue: c6v",
        /* titles and closing words */
        "Club final\nAlice v Bob\n2024-03-01\n\n1. e2 e8 2. e3h c6v",
        "2024 final, the e3h opening\ne2 e8 e3h c6v",
        "Opening e2 e8\ne2 e8 e3h c6v",
        "Played on my C64\ne2 e8 e3h c6v",
        "Table B2\n1. e2 e8 2. e3h c6v",
        "Sorry :-(\n1. e2 e8 2. e3h c6v",
        "Side gate: 1. e2 e8 2. e3h c6v",
        "Side gate: 1. e2 e8\n2. e3h c6v",
        "Game #3: 1) e2 e8\n2) e3h c6v",
        /* run together, as a web page's list is copied */
        "1.e2e82.e3hc6v",
        "1.e2e8\n2.e3hc6v",
        "Opening 1.e2e82.he3vc6",
        "1.e22.e83.e3h4.c6v",
        "1.e1f2e7f82.e3g3d5d7",
        /* tags of the record's own */
        "[Format \"Blitz\"]\n[Puzzle \"3\"]\n[Game \"7\"]\ne2 e8 e3h c6v",
        "[Event: \"Club\"]\n[Format \"5\"]\ne2 e8 e3h c6v",
        " / / e1 e9 / 10 10 / 1\ne2 e8 e3h c6v",
        "1. e2 e8 2. e3h c6v 3. resigns",
        "e2 e8 \u221E e3h \u2A72 c6v\nResult: 1-0",
        "e2 e8 e3h c6v Red resigns 0-1",
        "e2 e8 e3h c6v \u00BD\u2013\u00BD\nThanks for the game!\nPosted 12 March 2024",
        "e2 e8 e3h c6v\x1A",
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(records); ++i) {
        if (strcmp(read_text(records[i]), MOVES) != 0) {
            fail_msg("%s\ngave %s", records[i], read_text(records[i]));
        }
    }
}

static void encodings_are_recognised(void **state) {
    (void)state;
    assert_string_equal(READ("\xFF\xFE"
                             "e\0"
                             "2\0\r\0\n\0"
                             "e\0"
                             "8\0"),
                        "e2 e8");
    assert_string_equal(READ("\xFE\xFF\0"
                             "e\0"
                             "2"),
                        "e2");
    assert_contains(READ("e\0"
                         "2\0"),
                    "save it as plain text or CSV, in UTF-8");
    assert_contains(READ("\xFF\xFE\0\0"
                         "e\0\0\0"
                         "2\0\0\0"),
                    "save it as plain text or CSV, in UTF-8");
    assert_string_equal(READ("[Red \"Zo\xEB \x80\"]\ne2"), "e2");
    assert_string_equal(written.tags[0].value, "Zo\u00EB \u20AC");
    assert_string_equal(READ("M\x81ller\r\ne2"), "e2"); /* Excel's MS-DOS CSV */
    assert_string_equal(READ("[\xD2"
                             "ED \"\xDA"
                             "OE\"]\r\xC5"
                             "2 E8\r"),
                        "e2 e8");
    assert_string_equal(written.tags[0].value, "Zoe");
    assert_string_equal(READ("C64File\0GAME\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                             "E2\r"),
                        "e2");
}

static void a_doubtful_record_is_refused_not_half_read(void **state) {
    static const char *const cases[][2] = {
        {"e2 e8\r\n\r\ne3 e77", "line 3: move 4, e77: not a move"},
        {"e2 {two\nlines} e8\re5", "line 3: move 3, e5: too far"},
        {"e2 e8 hello e3", "line 1: move 3, hello: not a move"},
        {"e2 e8 hello", "line 1: move 3, hello: not a move"},
        {"e2 e8 33 e7", "line 1: move 3, 33: not a move"},
        {"e2 e8 e3(h)", "line 1: move 4, (h): not a move"},
        {"e2 e8 e3\u00B2", "line 1: move 3, e3\u00B2: not a move"},
        {"Just a title", "line 1: move 1, Just: not a move"},
        {"2e e8\ne2", "line 1: move 1, 2e: not a move"},
        {"\u04352 e8\ne2", "line 1: move 1, \u04352: not a move"},
        {"Game: d1 e8\ne2 e7", "line 1: move 1, Game: not a move"},
        {"1,N/A,e8\n2,e2,e7", "line 1: move 1, N: not a move"},
        {"Move,Red,Blue\n1,e2,\n2,e3h,", "line 3: move 2, (empty cell): a move is missing"},
        {"Red,Blue,Notes\ne2,e8,\"a\nb\"\ne3,oops,\n", "line 4: move 4, oops: not a move"},
        {"Red,Blue\ne2,e8\n#N/A,e7", "line 3: move 3, (empty cell): a move is missing"},
        {"Move,Red\n1,e2\n2,e3h", "line 3: move 2, (empty cell)"},
        {"e2 (e8 e3) e8", "line 1: move 2, (e8 e3): moves in parentheses"},
        {"e2 e8\n{e3 e7", "line 2: the { is never closed"},
        {"e2 e8 1-0\ne3", "line 2: move 3, e3: follows the end of the record"},
        {"e2 e8 e3 e7 *\ne2 e8", "line 2: move 5, e2: follows the end of the record"},
        {"1. e2 e8 2. e3 e7\n1. e2 e8", "line 2: move 5, e2: follows the end of the record"},
        {"e2 e8\n[Red \"B\"]\ne3", "line 3: move 3, e3: follows the end of the record"},
        {"[Red \"Alice\"\ne2", "line 1: a tag must be written [Name \"value\"]"},
        {"[Position e3 / c6 / e2 e8 / 9 9 / 1]\nd1", "line 1: a tag must be written"},
        {"\n[Position \"e3 / / e2 e8 / 10 10 / 1\"]",
         "line 2: position \"e3 / / e2 e8 / 10 10 / 1\": more than 20 walls"},
        {"e2\n[Position \" / / e2 e8 / 9 9 / 1\"]", "line 2: one Position tag may come before"},
        {"12345", "line 0: not a game"},
        {"{\\rtf1\\ansi e2 e8}", "line 0: RTF or JSON"},
        {"{ \"moves\": [\"e2\"] }", "line 0: RTF or JSON"},
        {"[ {\"history\": [\"e2\"]}, {\"history\": [\"d1\"]} ]", "line 0: RTF or JSON"},
        {"games = [{moves: ['e2']}]", "move 1, games: not a move, yet e2 follows"},
        {"{b2h g7h}", "its only moves are in comments or tags"},
        {"[Moves \"b2h g7h\"]", "its only moves are in comments or tags"},
        {"Side gate b2h g7h\nd2h a7h", "line 1: move 1, Side: not a move, yet b2h follows"},
        {"Side gate: b2h g7h\n1. d2h a7h", "line 1: move 1, Side: not a move, yet g7h follows"},
        {"Red opened b2h\n1... g7h", "line 1: move 1, Red: not a move, yet b2h follows"},
        {"Back again e2 e8 e1 e9\ne2 e8 e1 e9", "line 1: move 1, Back: not a move"},
        {"<b2h>\ng7h", "yet b2h follows"},
        {"(first b2h)\ng7h", "yet b2h follows"},
        {"# Side gate: 1. b2h g7h\n2. d2h a7h", "line 2: move 1, 2.: moves are missing"},
        {"1. e2 e8 {2. e3 e7} 9. e3h", "line 1: move 3, 9.: moves are missing"},
        {"1. b2h g7h (2. d2h a7h)", "moves in parentheses"},
        {"b2h g7h (and then d2h a7h)", "moves in parentheses"},
        {"b2h :-( oh\ng7h :-)", "moves in parentheses"},
        {"Blue won, red lost\nb2h,g7h", "line 1: a heading or a title?"},
        {"[Event \"x] b2h [Round \"1\"] g7h", "a tag must be written"},
        {"1.e2e8e3e7e4e6\nb2h", "line 1: move 1, e2e8e3e7e4e6: not a move"},
        {"1.e2e52.e3", "line 1: move 2, e2e5: too far"},
        {"e2 \x1B[2J", "line 1: move 2, \uFFFD: not a move"},
    };

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_contains(read_text(cases[i][0]), cases[i][1]);
    }
    assert_contains(READ("PK\3\4\0\0e2"), "not a text file");
    assert_contains(READ("\0\0\0\0"), "not a text file");
}

static void the_notation_is_the_one_that_is_legal(void **state) {
    (void)state;
    assert_string_equal(read_text("e2,e8,he3,vc6"), MOVES);
    assert_string_equal(read_text("Ke1 Ke7 He3 Vd5"), MOVES);
    assert_string_equal(read_text("f2e1 e8f7 g3e3 d7d5"), MOVES);
    assert_string_equal(read_text("e3h c6v"), "e3h c6v");
    assert_string_equal(read_text("e8 e2"), "e2 e8");
    assert_string_equal(read_text("e8 e2 e9h"), "e2 e8 e1h");
    assert_string_equal(read_text("e8 e2 e1h"), "e2 e8 e8h");
    assert_contains(read_text("e8 e2 e6h"), "move 3, e6h: could be northwest or southwest");
    assert_string_equal(read_bytes("e8 e2 e6h", 9, NOTATION_SOUTHWEST), "e2 e8 e3h");
    assert_string_equal(read_bytes("e8 e2 e6h", 9, NOTATION_NORTHWEST), "e2 e8 e4h");
    assert_contains(read_bytes("e8 e2", 5, NOTATION_MODERN), "move 1, e8: too far");
    assert_contains(read_text("e8 e2 e5"), "move 3, e5: too far (read as northwest)");
    assert_string_equal(read_text("e5"), "line 1: move 1, e5: too far");
}

static void a_game_may_start_from_a_position(void **state) {
    (void)state;
    assert_string_equal(read_text("[position \"e3 / c6 / e2 e8 / 9 9 / 2\"]\n1... e7"), "e7");
    assert_string_equal(read_text("e3 / c6 / e2 e8 / 9 9 / 2\r\n"), "");
    assert_true(has_wall(HORIZONTAL_AT(4, 2)) && position.mover == BLUE);
    assert_contains(read_text(" /  / e1 e9 / 11 10 / 1"), "more than 20 walls");
}

static void the_status_tells_how_the_game_stands(void **state) {
    static const char *const cases[][2] = {
        {"", "red to move"},
        {"e2 *", "blue to move"},
        {"e2 0-1", "blue wins, as recorded"},
        {"[Result \"1/2-1/2\"] e2", "drawn, as recorded"},
        {"e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9 0-1", "red wins"},
        {"e2 e8 e1 e9 e2 e8 e1 e9", "red to move; third repetition, so a draw is offered"},
        {"e2 e8 e1 e9 e2 e8 e1 e9 d1", "blue to move"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        read_text(cases[i][0]);
        assert_string_equal(status_in_words(&written), cases[i][1]);
    }
}

static void a_save_must_be_whole(void **state) {
    char save[256] = "";
    FILE *file = fopen("host-tests/cases/saves/format-1.txt", "rb");
    size_t size = fread(save, 1, sizeof save - 1, file);

    (void)state;
    fclose(file);
    assert_string_equal(read_text(save), "e7 e3 e6 d5h f6");
    for (size_t cut = 2; cut < size - strlen("\r\n"); ++cut) {
        assert_contains(read_bytes(save, cut, ANY_NOTATION), "line ");
    }
    *strstr(save, "F6") = 'D';
    assert_contains(read_text(save), "the save is damaged");
    assert_contains(read_text("[Format \"2\"]\ne2"), "a save in format 2");
}

static void another_games_save_is_refused_by_name(void **state) {
    static const char body[] = "[Format \"1\"]\n[Game \"Line\"]\n1. b3\n";
    char save[sizeof body + sizeof "# check 65535"];

    (void)state;
    snprintf(save, sizeof save, "%s# check %u", body, save_check_of(body, strchr(body, '\0')));
    assert_contains(read_text(save), "line 2: a save of Line, not of Quoridor");
}

static const char *read_repeated(const char *part, size_t size) {
    char *text = malloc(size);
    size_t length = strlen(part);
    const char *result;

    for (size_t i = 0; i < size; ++i) {
        text[i] = part[i % length];
    }
    result = read_bytes(text, size, ANY_NOTATION);
    free(text);
    return result;
}

static void the_limits_are_exact(void **state) {
    const size_t longest = RECORD_MAX_PLIES * strlen("e2 ");

    (void)state;
    assert_int_equal(strlen(read_repeated("e2 e8 e1 e9 ", longest)), longest - 1);
    assert_contains(read_repeated("e2 e8 e1 e9 ", longest + 3),
                    "move 513, e2: the game is too long");
    assert_string_equal(read_repeated(" ", TEXT_MAX_BYTES), "");
    assert_contains(read_repeated(" ", TEXT_MAX_BYTES + 1), "the limit is 1 MB");
}

int test_reading(void) {
    const struct CMUnitTest reading[] = {
        cmocka_unit_test(one_game_reads_the_same_however_it_was_typed),
        cmocka_unit_test(encodings_are_recognised),
        cmocka_unit_test(a_doubtful_record_is_refused_not_half_read),
        cmocka_unit_test(the_notation_is_the_one_that_is_legal),
        cmocka_unit_test(a_game_may_start_from_a_position),
        cmocka_unit_test(the_status_tells_how_the_game_stands),
        cmocka_unit_test(a_save_must_be_whole),
        cmocka_unit_test(another_games_save_is_refused_by_name),
        cmocka_unit_test(the_limits_are_exact),
    };

    return cmocka_run_group_tests(reading, NULL, NULL);
}
