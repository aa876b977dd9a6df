/* corridor prove and corridor booklet, and the sample games. */
#include <string.h>

#include "programs.h"

/* Blue is one step from home, and only h1h stops that. */
#define POSITION "[Position \"f1 / / a7 i2 / 1 0 / 1\"]\n"

static void write_book(const char *text) {
    output_of("cat > book << 'END'\n%sEND", text);
}

static void a_sound_puzzle_is_proved_however_it_was_saved(void **state) {
    (void)state;
    write_book("My puzzles\n# a comment\n[puzzle \"7\"]\n" POSITION "[SOLUTION \"1. H1H! h2\"]\n");
    assert_string_equal(output_of("corridor prove book"), "puzzle 7: proved: h1h h2 a8 g2 a9\n");
    assert_string_equal(output_of("sed 's/$/\\r/' book | iconv -t UTF-16 | corridor prove -"),
                        "puzzle 7: proved: h1h h2 a8 g2 a9\n");
}

static void each_bad_entry_is_reported_by_its_number(void **state) {
    static const char *const reports[] = {"puzzle 1: no solution is given; it is h1h ",
                                          "puzzle 2: move 1, a8, does not win",
                                          "puzzle 3: move 5, a5, does not win",
                                          "puzzle 4: move 1, a9: too far",
                                          "puzzle 5: every move loses",
                                          "puzzle 6: both ",
                                          "puzzle 7: no position",
                                          "puzzle 8: a broken tag on line 18",
                                          "puzzle 9: a second Position on line 21",
                                          "puzzle 9b: a broken tag on line 22",
                                          "puzzle 10: not proved: the search is too large",
                                          "puzzle 11: proved"};

    (void)state;
    write_book("[Puzzle \"1\"]\n" POSITION "[Puzzle \"2\"]\n" POSITION "[Solution \"a8\"]\n"
               "[Puzzle \"3\"]\n" POSITION "[Solution \"h1h h2 a6 g2 a5\"]\n"
               "[Puzzle \"4\"]\n" POSITION "[Solution \"a9\"]\n"
               "[Puzzle \"5\"]\n[Position \"/ / a7 i2 / 0 0 / 1\"]\n"
               "[Puzzle \"6\"]\n[Position \"/ / a7 i8 / 0 0 / 1\"]\n"
               "[Puzzle \"7\"]\n"
               "[Puzzle \"8\"]\n[Position \"e3\n"
               "[Puzzle \"9\"]\n" POSITION POSITION "[Puzzle 9b]\n" POSITION
               "[Puzzle \"10\"]\n[Position \"/ / e1 e9 / 2 2 / 1\"]\n"
               "[Puzzle \"11\"]\n" POSITION "[Solution \"h1h\"]\n");
    assert_int_equal(run("corridor prove --effort 1 book"), 1);
    for (size_t i = 0; i < COUNT_OF(reports); ++i) {
        assert_contains(result.out, reports[i]);
    }
    assert_contains(result.err, "11 of 12 puzzles not proved");
    assert_refused("corridor booklet book", 1, "line 1: puzzle 1: no solution");
}

static void a_judged_puzzle_is_weighed_and_never_called_proved(void **state) {
    (void)state;
    write_book("[Puzzle \"1\"]\n" POSITION "[Judged \"yes\"]\n[Solution \"h1h\"]\n");
    assert_contains(output_of("corridor prove book"), "puzzle 1: judged, not proved: h1h is ");
    assert_contains(output_of("corridor booklet book"), "judged, not proved");
    assert_null(strstr(result.out, "to win"));
    assert_int_equal(run("sed s/h1h/a8/ book | corridor prove -"), 1);
    assert_contains(result.out, "puzzle 1: a8 is not judged a step ahead of h1h");
}

static void what_is_no_book_is_refused(void **state) {
    (void)state;
    assert_refused("echo e2 e8 | corridor prove -", 1, "the book holds no puzzles");
    assert_refused("corridor booklet missing", 1, "missing");
    write_book(POSITION);
    assert_refused("corridor booklet book", 1, "line 1: a position needs [Puzzle");
}

static void the_booklet_has_each_diagram_and_then_the_solutions(void **state) {
    (void)state;
    output_of("corridor booklet $TOP/disk/puzzles.txt > booklet.tex");
    output_of("[ $(sed '/{Hints}/q' booklet.tex | grep -c 'begin{minipage}') = "
              "$(sed -n '/{Solutions}/,$p' booklet.tex | grep -c 'textbf{[a-i][1-9][hv]*!}') ]");
    output_of(
        "[ $(grep -c 'begin{minipage}' booklet.tex) = $(grep -c Position $TOP/disk/puzzles.txt) ]");
}

static void a_books_words_stay_text_in_latex(void **state) {
    (void)state;
    write_book("[Book \"50% & \\input{x}\"]\n[Chapter \"$#}\"]\n[Lesson \"[a] \\bye\"]\n"
               "[Puzzle \"_1\"]\n" POSITION "[Author \"Zo\xC3\xAB ^~\"]\n[Hint \"{\"]\n"
               "[Solution \"h1h\"]\n");
    output_of("corridor booklet book > own.tex");
    assert_null(strstr(output_of("cat own.tex"), "\\input"));
    assert_null(strstr(result.out, "\\bye"));
    if (run("command -v pdflatex") != 0) {
        print_message("pdflatex is not installed, so the booklet is not typeset\n");
        skip();
    }
    assert_int_equal(run("pdflatex -interaction=batchmode -halt-on-error own.tex"), 0);
}

static void no_chapter_of_ours_repeats_a_hint(void **state) {
    (void)state;
    assert_string_equal(output_of("awk '/^.Chapter/ { ++n } /^.Hint/ && seen[n $0]++' "
                                  "$TOP/disk/puzzles.txt"),
                        "");
}

static void each_sample_game_is_legal_and_won(void **state) {
    (void)state;
    assert_string_equal(output_of("for game in $TOP/disk/games/*.txt; do corridor check $game | "
                                  "sed -n '2s/.* //p'; done"),
                        "wins\nwins\nwins\n");
}

int test_puzzles(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_puzzle_is_proved_however_it_was_saved),
        cmocka_unit_test(each_bad_entry_is_reported_by_its_number),
        cmocka_unit_test(a_judged_puzzle_is_weighed_and_never_called_proved),
        cmocka_unit_test(what_is_no_book_is_refused),
        cmocka_unit_test(the_booklet_has_each_diagram_and_then_the_solutions),
        cmocka_unit_test(a_books_words_stay_text_in_latex),
        cmocka_unit_test(no_chapter_of_ours_repeats_a_hint),
        cmocka_unit_test(each_sample_game_is_legal_and_won),
    };

    return cmocka_run_group_tests_name("Puzzle books and sample games", tests, NULL, NULL);
}
