/* Puzzle books as people type them: what proves must print, and reach the game with its words. */
#include <stdio.h>

#include "programs.h"

#define BOOKS    "\"$TOP\"/host-tests/cases/books/"
#define POSITION "[Position \"f1 / / a7 i2 / 1 0 / 1\"]"
#define PLAIN    "[Puzzle \"1\"]\n" POSITION "\n[Solution \"h1h h2\"]\n"

static void each_book_proves_prints_and_keeps_its_words(void **state) {
    static const char *const cases[][2] = {
        {"accents-1252", "[Author \"Emile Muller\"]\n[Hint \"Don't run - wall\"]\n"},
        {"accents-utf8", "[Chapter \"Debut\"]\n"},
        {"bracket-note", "a9\"]\n[Puzzle \"2\"]\n"},
        {"curly-quotes", "[Book \"My puzzles\"]\n"},
        {"inner-quotes", "[Hint \"Use the \"back door\" trick\"]\n"},
        {"solution-1paren", "[Solution \"h1h h2 a8 g2 a9\"]\n"},
        {"solution-result", "[Solution \"h1h h2 a8 g2 a9\"]\n"},
        {"space-in-brackets", "[Puzzle \"1\"]\n" POSITION},
        {"tag-colon", "[Hint \"One wall adds 11 steps\"]\n"},
        {"wrapped-lesson", "[Lesson \"Count the steps first, then place a wall\"]\n"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        output_of("cp " BOOKS "%s.txt book", cases[i][0]);
        assert_contains(output_of("LC_ALL=C corridor plain book | tee plain"), cases[i][1]);
        assert_string_equal(output_of("corridor prove book"),
                            "puzzle 1: proved: h1h h2 a8 g2 a9\n"
                            "puzzle 2: proved: h7h h6 d2 h5 c2 g5 c1\n");
        assert_contains(output_of("corridor booklet book"), "One wall adds 11 steps");
        output_of("corridor plain plain | cmp - plain");
    }
}

static void prose_neither_hides_nor_spoils_a_puzzle(void **state) {
    static const char *const lines[] = {":-(",
                                        "{ an open brace",
                                        "[March]",
                                        "[Hint] is below",
                                        "see [Position 3]",
                                        "Puzzle \"7\" was hard",
                                        "Hint: think",
                                        "1. e2 e8 1-0",
                                        "# [Hint \"old\"]",
                                        "he said [sic \"no\" twice"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(lines); ++i) {
        assert_string_equal(output_of("corridor plain - << 'END'\n%s\n" PLAIN "%s\n" PLAIN "END",
                                      lines[i], lines[i]),
                            PLAIN PLAIN);
    }
    assert_int_equal(run("corridor prove " BOOKS "paren-hides-puzzle.txt"), 1);
    assert_contains(result.out, "puzzle 2: move 1, d2, does not win");
}

static void a_botched_tag_is_reported(void **state) {
    static const char *const lines[] = {"[Hint run]", "[Hint 'run']", "Hint: \"run\"",
                                        "[Hint \"run\"", "[Hint \"run]"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(lines); ++i) {
        output_of("cat > book << 'END'\n" PLAIN "%s\n" PLAIN "END", lines[i]);
        assert_refused("corridor plain book", 1, "puzzle 1: a broken tag on line 4");
    }
}

static void a_solution_takes_the_forms_of_a_record(void **state) {
    static const char *const solutions[] = {"hh1,h2", "1.h1hh2", "1. H1H!! {the only move} h2 *",
                                            "Key: 1. h1h (best) h2", "Hh1 Kh1"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(solutions); ++i) {
        assert_string_equal(output_of("echo '[Puzzle \"1\"]" POSITION "[Solution \"%s\"]' | "
                                      "corridor plain -",
                                      solutions[i]),
                            PLAIN);
    }
}

static void words_that_the_game_would_cut_are_pointed_out(void **state) {
    (void)state;
    assert_int_equal(
        run("corridor prove - << 'END'\n" PLAIN "[Author \"Anne-Marie de la Fontaine\"]\nEND"), 0);
    assert_contains(result.err, "puzzle 1: the game shows only \"Anne-Marie de la");
    assert_int_equal(run("for n in $(seq 181); do echo '" PLAIN "'; done | corridor plain - > all"),
                     0);
    assert_contains(result.err, "the game lists only the 18 chapters before it");
}

/* The limit on processor time would end it with another status. */
static void an_open_position_is_given_up_within_seconds(void **state) {
    (void)state;
    assert_int_equal(run("ulimit -t 10; script -qec 'corridor prove " BOOKS
                         "open-position.txt' shown > /dev/null"),
                     1);
    output_of("grep -q 'proving puzzle 1 of 1: [0-9]* positions' shown");
    output_of("grep -q 'puzzle 1: not proved: the search is too large' shown");
}

int test_books(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_book_proves_prints_and_keeps_its_words),
        cmocka_unit_test(prose_neither_hides_nor_spoils_a_puzzle),
        cmocka_unit_test(a_botched_tag_is_reported),
        cmocka_unit_test(a_solution_takes_the_forms_of_a_record),
        cmocka_unit_test(words_that_the_game_would_cut_are_pointed_out),
        cmocka_unit_test(an_open_position_is_given_up_within_seconds),
    };

    return cmocka_run_group_tests_name("Books as people type them", tests, NULL, NULL);
}
