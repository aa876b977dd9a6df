/* Records whose moves are legal, but which would be read as another game than was meant. */
#include <string.h>

#include "suites.h"

#define BLUE_STARTS "[Position \" / / e1 e9 / 9 9 / 2\"]\n"

/* Each case is a record, then its moves or the start of its refusal. */
static void assert_cases(const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; ++i) {
        const char *result = read_text(cases[i][0]);
        const bool is_refusal = strncmp(cases[i][1], "line ", strlen("line ")) == 0;

        if (strncmp(result, cases[i][1], strlen(cases[i][1]) + !is_refusal) != 0) {
            fail_msg("%s\ngave %s", cases[i][0], result);
        }
    }
}

static void a_wall_apart_from_its_square_is_no_pawn_move(void **state) {
    static const char *const cases[][2] = {
        {"Move,Type\ne2,pawn\ne8,pawn\ne3,hwall\ne7,vwall\n",
         "line 4: move 3, e3: does \"hwall\" make it a wall? Write a wall with its direction"},
        {"Move,Orientation\ne2,\ne8,\ne3,flat\ne7,upright\n", "line 4: move 3, e3: does \"flat\""},
        {"Move,Wall\ne2,\ne8,\ne3,yes\n", "line 4: move 3, e3: does \"yes\""},
        {"Move,Wall\ne2,yes\ne8,yes\n", "line 2: move 1, e2: does \"yes\""},
        {"Move,Art\ne2,Zug\ne8,Zug\nc3,Mauer", "line 4: move 3, c3: does \"Mauer\""},
        {"No,Red,Kind,Blue,Kind\n1,e2,0,e8,0\n2,e3,0,e7,1", "line 3: move 4, e7: does \"1\""},
        {"Move,Type\ne2,pawn\na3h,wall\ne3,wall", "line 4: move 3, e3: does \"wall\""},
        {"Move,Notes\ne2,\ne8,puts up a wall", "line 3: move 2, e8: does \"puts up a wall\""},
        {"e2 e8 e3 (horizontal) e7 (vertical)", "line 1: move 3, e3: does \"horizontal\""},
        {"e2 e8 e3 (a flat wall) e7", "line 1: move 3, e3: does \"a flat wall\""},
        {"e2 e8 e3 (-) e7", "line 1: move 3, e3: does \"-\""},
        {"e2 e8 e3 {H} a7v", "line 1: move 3, e3: does \"H\""},
        {"e2 e8 e3 <vertical>", "line 1: move 4, <vertical: not a move"},
        {"Move,Type\ne2,pawn\ne8,pawn\ne3h,wall", "e2 e8 e3h"},
        {"Move,Type\ne2,pawn\ne8,pawn", "e2 e8"},
        {"Move,Red,Blue,Depth,Eval,Notes\n1,e2,e8,12,0,\n2,e3,e7,14,1,good", "e2 e8 e3 e7"},
        {"e2 (best) e8 (a quiet start) e3 {a wall was much better}", "e2 e8 e3"},
        {"e2 (no wall yet) e8 e3h (horizontal)", "e2 e8 e3h"},
    };

    (void)state;
    assert_cases(cases, COUNT_OF(cases));
}

static void a_note_is_not_played(void **state) {
    static const char *const cases[][2] = {
        {"1. e2 e8 ; c3h\n2. a3h c6h",
         "line 1: move 3, c3h: a move or a note? Remove \";\", or put a note in {braces}"},
        {"1. e2 e8 // e3h\n2. c3h c6h", "line 1: move 3, e3h: a move or a note?"},
        {"1. e2 e8 [e3h] 2. c3h c6h", "line 1: move 3, e3h: a move or a note?"},
        {"1. e2 e8 [2. e3h c6h]", "line 1: move 3, e3h: a move or a note?"},
        {"1. e2 e8\n2. c3h; e3h", "line 2: move 4, e3h: a move or a note?"},
        {"e2 e8 ; c3h\na3h c6h", "line 1: move 3, c3h: a move or a note?"},
        {"e2 e8 -> c3h\na3h c6h", "line 1: move 3, c3h: a move or a note?"},
        {"e2 /* e3h */ e8", "line 1: move 2, e3h: a move or a note?"},
        {"1. e2 e8 \"e3h\" 2. c3h", "line 1: move 4, c3h: its number, 2., does not fit"},
        {"1. e2 e8 2. c3h c6h 'e3h'", "line 1: move 5, e3h: it lacks a number"},
        {"e3h c6h\n1. e2 e8", "line 2: move 3, e2: its number, 1., does not fit"},
        {"1. e2 e8; 2. e3 e7; 3. e4", "e2 e8 e3 e7 e4"},
        {"e2 ; e8\ne3 ; e7", "e2 e8 e3 e7"},
        {"e2 e8; e3 e7", "e2 e8 e3 e7"},
        {"e2 -> e8 -> e3", "e2 e8 e3"},
        {"1. [e2, e8]\n2. [e3, e7]", "e2 e8 e3 e7"},
        {"1. e2 [0:05] e8 ;\n2. e3&nbsp;e7", "e2 e8 e3 e7"},
    };

    (void)state;
    assert_cases(cases, COUNT_OF(cases));
}

static void a_named_side_must_be_the_one_to_move(void **state) {
    static const char *const cases[][2] = {
        {"Move,Player\ne3h,Blue\ne6h,Red",
         "line 2: move 1, e3h: it is given to Blue, but Red is to move: put the moves in the"},
        {"Move,Colour\ne3h,B\ne6h,R", "line 3: move 2, e6h: it is given to R,"},
        {"[Red \"Al\"]\n[Blue \"Bo\"]\nPlayer,Move\nBo,e3h",
         "line 4: move 1, e3h: it is given to Bo"},
        {"Player,Move\nAl,e3h\nBo,e6h\nBo,a3h", "line 4: move 3, a3h: Bo has just moved"},
        {"White: e2\nBlack: e8\nBlack: a3h", "line 3: move 3, a3h: Black has just moved"},
        {"Blue: e3h\nRed: c6h", "line 1: move 1, e3h: it is given to Blue"},
        {"Player 2: e3h\nPlayer 1: c6h", "line 1: move 1, e3h: it is given to Player 2"},
        {"e3h (Blue) c6h (Red)", "line 1: move 1, e3h: it is given to Blue"},
        {"Blue Red\ne3h c6h", "line 2: move 1, e3h: it is given to Blue"},
        {"Blue to move\ne3h c6h", "line 2: move 1, e3h: it is given to Blue"},
        {"Red,Blue\n,e3h\nc6h,d4v", "line 2: move 1, e3h: it is given to Blue"},
        {"Red: a3h c3h e3h\nBlue: a6h c6h e6h", "line 1: move 2, c3h: whose is it?"},
        {"1... e3h 2. c6h d4v", "line 1: move 1, e3h: the dots before it skip Red's move"},
        {"1. \u2026 e3h", "line 1: move 1, e3h: the dots before it skip Red's move"},
        {BLUE_STARTS "Blue,Red\nc3h,c6h", "line 3: move 1, c6h: it is given to Red"},
        {BLUE_STARTS "Blue Red\ne8 e2", "e8 e2"},
        {BLUE_STARTS "Blue: e8\nRed: e2", "e8 e2"},
        {BLUE_STARTS "No,Red,Blue\n1,,e8\n2,e2,e7", "e8 e2 e7"},
        {"Red Blue\ne2 e8", "e2 e8"},
        {"Blue v Red\n1. e2 e8", "e2 e8"},
        {"(Red) e2 (Blue) e8", "e2 e8"},
        {"Black: e2 White: e8", "e2 e8"},
        {"Move,Player,Winner\ne2,Human,Blue\ne8,Human,Blue", "e2 e8"},
    };

    (void)state;
    assert_cases(cases, COUNT_OF(cases));
}

static void numbers_must_agree_with_the_moves(void **state) {
    static const char *const cases[][2] = {
        {"1. e2 e8\n3. e3h c6h",
         "line 2: move 3, e3h: its number, 3., does not fit the moves before it: number them"},
        {"No,Red,Blue\n2,c3h,c6h\n1,e3h,e6h", "line 3: move 3, e3h: its number, 1, does not"},
        {"Red,Blue,Round\nc3h,c6h,2\ne3h,e6h,1", "line 3: move 3, e3h: its number, 1, does not"},
        {"#\tRed\tBlue\n1.0\te2\te8\n3.0\te3\te7", "line 3: move 3, e3: its number, 3.0, does"},
        {"1,e2,e8\n3,e3h,c6h", "line 2: move 3, e3h: its number, 3, does not"},
        {"(1) e2 e8\n(3) e3h c6h", "line 2: move 3, e3h: its number, 3, does not"},
        {"1. e2 2. e8 4. e3h", "line 1: move 3, e3h: its number, 4., does not"},
        {"1. e2 e8\n2. a3h\n3. e3h c6h", "line 3: move 4, e3h: its number, 3., does not"},
        {"1. e2 e8 2... e3h", "line 1: move 3, e3h: its number, 2..., does not"},
        {"1. e2\n2. e3h c6h", "line 2: move 3, c6h: it lacks a number"},
        {BLUE_STARTS "1... e8 a3h 2. c3h e2", "line 2: move 3, c3h: its number, 2., does not"},
        {BLUE_STARTS "1. e8 e2 2. e7", "e8 e2 e7"},
        {BLUE_STARTS "7... e8 8. e2 e7", "e8 e2 e7"},
        {BLUE_STARTS "e8 2. e2 e7", "e8 e2 e7"},
        {BLUE_STARTS "24. e8 25. e2 26. e7", "e8 e2 e7"},
        {"1. e2 e8 e3 e7 e4", "e2 e8 e3 e7 e4"},
        {"1. e2 e8 e3 e7\n3. e4 e6 a3h", "e2 e8 e3 e7 e4 e6 a3h"},
        {"Turn,Player,Move\n1,Red,e2\n1,Blue,e8\n2,Red,e3", "e2 e8 e3"},
        {",Red,Blue\n0,e2,e8\n1,e3,e7", "e2 e8 e3 e7"},
        {"Time,Red,Blue\n5,e2,e8\n2,e3,e7", "e2 e8 e3 e7"},
    };

    (void)state;
    assert_cases(cases, COUNT_OF(cases));
}

int test_doubts(void) {
    const struct CMUnitTest doubts[] = {
        cmocka_unit_test(a_wall_apart_from_its_square_is_no_pawn_move),
        cmocka_unit_test(a_note_is_not_played),
        cmocka_unit_test(a_named_side_must_be_the_one_to_move),
        cmocka_unit_test(numbers_must_agree_with_the_moves),
    };

    return cmocka_run_group_tests(doubts, NULL, NULL);
}
