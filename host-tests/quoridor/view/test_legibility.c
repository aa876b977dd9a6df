/* Everything must be told apart with no colour at all, even on the first VIC-II, which has only
 * five levels of brightness. */
#include <string.h>

#include "art.h"
#include "fixture.h"

#define FEWEST_PIXELS 24 /* that must differ between two things, of a square's 192 */

static const int brightness[16] = {
    [COLOUR_BLACK] = 0,      [COLOUR_RED] = 1,    [COLOUR_BLUE] = 1,        [COLOUR_BROWN] = 1,
    [COLOUR_DARK_GREY] = 1,  [COLOUR_PURPLE] = 2, [COLOUR_ORANGE] = 2,      [COLOUR_GREEN] = 2,
    [COLOUR_LIGHT_RED] = 2,  [COLOUR_GREY] = 2,   [COLOUR_LIGHT_BLUE] = 2,  [COLOUR_CYAN] = 3,
    [COLOUR_LIGHT_GREY] = 3, [COLOUR_YELLOW] = 3, [COLOUR_LIGHT_GREEN] = 3, [COLOUR_WHITE] = 4};

typedef struct {
    const char *what;
    int greys[16 * 16];
} Sample;

static Sample samples[16];
static int sample_count;

static void take_sample(const char *what, const char *name) {
    Sample *sample = &samples[sample_count++];
    Box box = box_of(named(name));

    *sample = (Sample){what, {0}};
    for (int i = 0; i < box.width * box.height; ++i) {
        sample->greys[i] = brightness[picture_pixel(box.x + i % box.width, box.y + i / box.width)];
    }
}

static void assert_samples_differ(void) {
    while (--sample_count) {
        const Sample *last = &samples[sample_count];

        for (const Sample *other = samples; other != last; ++other) {
            int different = 0;

            for (int i = 0; i < 16 * 16; ++i) {
                different += last->greys[i] != other->greys[i];
            }
            if (different < FEWEST_PIXELS) {
                fail_msg("%s and %s differ in %d pixels", last->what, other->what, different);
            }
        }
    }
}

static void the_squares_and_pawns_differ_in_grey(void **state) {
    (void)state;
    start_game("a1h b2v e2 e8");
    take_sample("a plain square", "h5");
    take_sample("red's goal", "a9");
    take_sample("blue's goal", "i1");
    take_sample("red's pawn", "e2");
    take_sample("blue's pawn", "e8");
    take_sample("a legal square", "d2");
    take_sample("the last move", "e9");
    take_sample("the cursor", "e3");
    aim_at("h4");
    take_sample("a refused cursor", "h4");
    type_moves("d8v f8v");
    aim_at("e7h");
    take_sample("a trap", "f8");
    assert_samples_differ();
}

static void the_routes_differ_in_grey(void **state) {
    (void)state;
    start_game("d1 f9");
    press("w");
    take_sample("a plain square", "h5");
    take_sample("red's route", "d5");
    take_sample("blue's route", "f5");
    take_sample("a legal square", "d2");
    assert_samples_differ();
}

static void the_walls_and_their_cursors_differ_in_grey(void **state) {
    (void)state;
    start_game("a4h g4h");
    take_sample("a groove", "d6h");
    take_sample("a wall", "a4h");
    take_sample("the last wall", "g4h");
    aim_at("d6h");
    take_sample("the cursor", "d6h");
    aim_at("a4h");
    take_sample("a refused cursor on a wall", "a4h");
    aim_at("b4h");
    take_sample("a refused cursor beside one", "b4h");
    assert_samples_differ();
}

static void assert_text_stands_out(void) {
    for (int i = 0; i < SCREEN_ROWS * SCREEN_COLUMNS; ++i) {
        Cell cell = display.cells[i / SCREEN_COLUMNS][i % SCREEN_COLUMNS];

        if (cell.code > ' ' && cell.code <= '~') {
            assert_true(cell.colour < SCREEN_MULTICOLOUR);
            assert_int_not_equal(cell.colour, COLOUR_YELLOW); /* which is for walls */
            assert_true(brightness[cell.colour] > brightness[art_palette[ART_TABLE]]);
        }
    }
}

static void all_text_is_brighter_than_the_table(void **state) {
    static const char *const screens[] = {"?", "mo", "qk", "mqn", "2se2" RETURN "e3h" RETURN " " UP,
                                          UP,  "m",  "x1"};

    (void)state;
    assert_text_stands_out();
    for (size_t i = 0; i < sizeof screens / sizeof screens[0]; ++i) {
        press(screens[i]);
        assert_text_stands_out();
    }
    assert_shows("has won");
}

static void assert_row_colours(unsigned row, const char *text, uint8_t colour) {
    const char *line = screen_row(row);
    const char *found = strstr(line, text);

    assert_non_null(found);
    for (size_t i = 0; text[i]; ++i) {
        assert_int_equal(display.cells[row][(size_t)(found - line) + i].colour, colour);
    }
}

static void keys_labels_and_values_have_their_own_colours(void **state) {
    (void)state;
    press("d");
    assert_row_colours(SCREEN_KEY_ROW, "Left/right", COLOUR_GREEN);
    press(ESCAPE);
    start_game("");
    assert_row_colours(SCREEN_KEY_ROW, ":wall", COLOUR_CYAN);
    assert_row_colours(SCREEN_KEY_ROW, "Return", COLOUR_GREEN);
    assert_row_colours(6, "Distance", COLOUR_CYAN);
    assert_row_colours(5, "10", COLOUR_WHITE);
}

int run_legibility_tests(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(the_squares_and_pawns_differ_in_grey),
        VIEW_TEST(the_routes_differ_in_grey),
        VIEW_TEST(the_walls_and_their_cursors_differ_in_grey),
        VIEW_TEST(keys_labels_and_values_have_their_own_colours),
        VIEW_TEST(all_text_is_brighter_than_the_table),
    };

    return cmocka_run_group_tests_name("legibility", tests, NULL, NULL);
}
