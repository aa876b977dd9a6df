#include <ctype.h>
#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "suites.h"

static void the_published_examples_agree(void **state) {
    static const char *const examples[NOTATION_COUNT][4] = {
        {"e2", "e8", "e3h", "c6v"}, {"e2", "e8", "he3", "vc6"},   {"e8", "e2", "e7h", "c4v"},
        {"e8", "e2", "e6h", "c3v"}, {"Ke1", "Ke7", "He3", "Vd5"}, {"e1f2", "e7f8", "e3g3", "d5d7"}};
    static const Move moves[] = {SQUARE_AT(4, 1), SQUARE_AT(4, 7), HORIZONTAL_AT(4, 2),
                                 VERTICAL_AT(2, 5)};

    (void)state;
    for (Notation notation = 0; notation < NOTATION_COUNT; ++notation) {
        for (size_t i = 0; i < COUNT_OF(moves); ++i) {
            assert_int_equal(notation_parse(notation, examples[notation][i]), moves[i]);
            assert_string_equal(notation_spell(notation, moves[i]).text, examples[notation][i]);
        }
    }
    assert_int_equal(notation_parse(NOTATION_SHORTHAND, "Hd7"), move_from_text("d7h"));
    assert_int_equal(notation_parse(NOTATION_SHORTHAND, "Vb2"), move_from_text("a3v"));
}

static void every_move_survives_every_notation_in_either_case(void **state) {
    (void)state;
    for (Notation notation = 0; notation < NOTATION_COUNT; ++notation) {
        for (Move move = 0; move < MOVE_COUNT; ++move) {
            Spelling spelling = notation_spell(notation, move);

            assert_int_equal(notation_parse(notation, spelling.text), move);
            for (char *at = spelling.text; *at; ++at) {
                *at = (char)toupper(*at);
            }
            assert_int_equal(notation_parse(notation, spelling.text), move);
        }
    }
}

/* A wall has two spellings in corners and a square four; otherwise a move has one. */
static void no_other_word_is_a_move(void **state) {
    static const char alphabet[] = "abcdefghijkv0123456789";
    const size_t base = sizeof alphabet; /* its terminator makes the shorter words */

    (void)state;
    for (Notation notation = 0; notation < NOTATION_COUNT; ++notation) {
        unsigned moves = 0;

        for (size_t n = 0; n < base * base * base * base; ++n) {
            char word[] = {alphabet[n % base], alphabet[n / base % base],
                           alphabet[n / base / base % base], alphabet[n / base / base / base], 0};

            if (word[0] && word[1] && (word[2] || !word[3])) {
                moves += !IS_TEXT_ERROR(notation_parse(notation, word));
            }
        }
        assert_int_equal(moves, notation == NOTATION_CORNERS ? 4 * SQUARE_COUNT + 4 * SLOT_COUNT
                                                             : MOVE_COUNT);
    }
}

static void a_bad_move_says_which_part_is_wrong(void **state) {
    static const char *const cases[][2] = {
        {"j3", "no such file"}, {"e0", "no such rank"}, {"i3v", "the wall would leave the board"},
        {"", "not a move"},     {"e", "not a move"},    {"e3x", "not a move"},
        {"3e", "not a move"},   {"e3hh", "not a move"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_string_equal(text_error_reason(move_from_text(cases[i][0])), cases[i][1]);
    }
}

static void a_position_string_describes_the_board(void **state) {
    char text[POSITION_TEXT_SIZE];
    Position played;

    (void)state;
    read_text("e2 e8 e3h c6v");
    played = position;
    position_to_text(text);
    assert_string_equal(text, "e3 / c6 / e2 e8 / 9 9 / 1");
    position_reset();
    assert_null(position_from_text("E3/C6/E2E8/9  9/1 "));
    assert_memory_equal(&position, &played, sizeof played);
}

static void a_bad_position_string_changes_nothing(void **state) {
    static const char *const cases[][2] = {
        {"", "not a position string"},
        {"e3 / c6 / e2 e8 / 9 9", "not a position string"},
        {"e3 / c6 / e2 e8 / 9 9 / 3", "not a position string"},
        {"e3 / c6 / e2 e8 / 9 9 / 1 x", "not a position string"},
        {"e3 / c6 / e2 e8 / 10 9 / 1", "more than 20 walls"},
        {" / / e2 e8 / 99 99 / 1", "more than 20 walls"},
        {"e3f3 / / e2 e8 / 9 9 / 1", "overlaps a wall"},
        {"e3 / e3 / e2 e8 / 9 9 / 1", "crosses a wall"},
        {"e9 / / e2 e8 / 9 9 / 1", "the wall would leave the board"},
        {" / / j2 e8 / 9 9 / 1", "no such file"},
        {" / / e2 e2 / 9 9 / 1", "the pawns share a square"},
        {"a2 / b1 / a1 e8 / 9 9 / 1", "red has no route"},
        {" / / e9 e1 / 9 9 / 1", "both pawns have won"}};
    Position before;

    (void)state;
    read_text("e2 d7h");
    before = position;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        const char *reason = position_from_text(cases[i][0]);

        assert_string_equal(reason ? reason : cases[i][0], cases[i][1]);
        assert_memory_equal(&position, &before, sizeof before);
    }
}

int test_notation(void) {
    const struct CMUnitTest notation[] = {
        cmocka_unit_test(the_published_examples_agree),
        cmocka_unit_test(every_move_survives_every_notation_in_either_case),
        cmocka_unit_test(no_other_word_is_a_move),
        cmocka_unit_test(a_bad_move_says_which_part_is_wrong),
        cmocka_unit_test(a_position_string_describes_the_board),
        cmocka_unit_test(a_bad_position_string_changes_nothing),
    };

    return cmocka_run_group_tests(notation, NULL, NULL);
}
