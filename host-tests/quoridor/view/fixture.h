/* What the view's tests share. They press keys, and look at the pixels that a C64 would show. */
#ifndef VIEW_FIXTURE_H
#define VIEW_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "pixels.h"
#include "platform.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/sides.h"
#include "scripted/scripted.h"
#include "shell/core/record.h"

#define PAWN_LAYERS 3

/* Each test starts on the title, with the usual options. */
#define VIEW_TEST(test) cmocka_unit_test_setup_teardown(test, switch_on, switch_off)
int switch_on(void **state);
int switch_off(void **state);

#define assert_message(text) assert_string_equal(MESSAGE_LINE, text)
#define assert_shows(text)   assert_true(screen_shows(text))

/* Starts a game between two people, and types these moves. */
void start_game(const char *moves);
void type_moves(const char *moves);

/* Turns the board to its next orientation, in the options. */
void turn_board(void);

/* Puts the cursor on a move, with Space and the cursor keys. */
void aim_at(const char *name);

Move named(const char *name);

typedef struct {
    int x, y, width, height;
} Box;

/* The pixels of a square or a wall, worked out apart from the view. */
Box box_of(Move move);

/* How many of the box's pixels have this colour, in the tiles or in the whole picture. */
int count_in_tiles(Move move, uint8_t colour);
int count_in_picture(Move move, uint8_t colour);

/* The names of the squares whose tiles have this colour in their middle, from a1 up. */
const char *squares_with(uint8_t colour);

/* The picture has the walls and pawns of `position`, and no others. */
void assert_board_shows_position(void);

int run_board_tests(void);
int run_cursor_tests(void);
int run_coach_tests(void);
int run_newcomer_tests(void);
int run_page_tests(void);
int run_legibility_tests(void);

#endif
