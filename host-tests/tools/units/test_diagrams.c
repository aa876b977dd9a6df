#include <string.h>

#include "quoridor/print/board.h"
#include "suites.h"

static int set_up(void **state) {
    (void)state;
    read_text("e2 e8 a1h h8v");
    return 0;
}

static void text_shows_pawns_and_walls_where_they_stand(void **state) {
    const char *text;

    (void)state;
    draw_text(capture_begin(), &(Caption){.title = "Final", .names = {"Zoe"}});
    text = capture_end();
    assert_contains(text, "  Final\n"
                          "  +-----------------------------------+\n"
                          "9 | .   .   .   .   .   .   .   . # . |\n"
                          "  |                               #   |\n"
                          "8 | .   .   .   .   B   .   .   . # . |\n");
    assert_contains(text, "2 | .   .   .   .   R   .   .   .   . |\n"
                          "  |=======                            |\n"
                          "1 | .   .   .   .   .   .   .   .   . |\n");
    assert_contains(text, "  Red, 9 walls: Zoe\n  Blue, 9 walls\n");
}

static void svg_places_the_pieces_and_escapes_the_words(void **state) {
    const char *svg;

    (void)state;
    draw_svg(capture_begin(), &(Caption){.comment = "</text><b>&amp;"});
    svg = capture_end();
    assert_contains(svg, "<circle cx=\"230\" cy=\"380\"");
    assert_contains(svg, "<rect x=\"10\" y=\"400\" width=\"90\" height=\"10\"");
    assert_contains(svg, "<rect x=\"400\" y=\"10\" width=\"10\" height=\"90\"");
    assert_contains(svg, ">&lt;/text&gt;&lt;b&gt;&amp;amp;</text>");
}

static void latex_places_the_pieces_and_obeys_no_words(void **state) {
    const char *latex;

    (void)state;
    draw_latex(capture_begin(), &(Caption){.title = "\\bye 5% & Zo\u00EB \u674E"}, "2pt");
    latex = capture_end();
    assert_contains(latex, "\\put(45,15){\\circle*{6}}\n\\put(45,75){\\circle{6}}");
    assert_contains(latex, "\\put(10,10){\\makebox(0,0){\\rule{18.6\\unitlength}{1.8");
    assert_contains(latex, "\\char92}bye 5\\% \\& Zo\u00EB {\\tiny U+674E}");
}

static void a_long_caption_is_wrapped_and_then_cut(void **state) {
    char words[2000] = "";
    CaptionLines lines;

    (void)state;
    for (size_t i = 0; i < sizeof words - 1; ++i) {
        words[i] = "word "[i % 5];
    }
    caption_break(&lines, &(Caption){words, {words, words}, words, words, false}, fixed_width);
    assert_int_equal(lines.count, CAPTION_MAX_LINES);
    assert_string_equal(lines.lines[CAPTION_MAX_LINES - 1].text,
                        "word word word word word word word word word...");
}

int test_diagrams(void) {
    const struct CMUnitTest diagrams[] = {
        cmocka_unit_test(text_shows_pawns_and_walls_where_they_stand),
        cmocka_unit_test(svg_places_the_pieces_and_escapes_the_words),
        cmocka_unit_test(latex_places_the_pieces_and_obeys_no_words),
        cmocka_unit_test(a_long_caption_is_wrapped_and_then_cut),
    };

    return cmocka_run_group_tests(diagrams, set_up, NULL);
}
