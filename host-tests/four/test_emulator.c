/* The shipped program in VICE, followed by the PC's rules and engine. */
#include <stdio.h>
#include <string.h>

#include "c64/fixture.h"
#include "four/notation/turn_text.h"
#include "four/table.h"
#include "quoridor/view/sides.h"

static const char *const names[PAWN_COUNT] = {"Red", "Green", "Blue", "Purple"};

/* After these, the mover can neither move its pawn nor place a wall. */
static const char before_a_pass[] =
    "e2 b5 f9 h5 e3 c5 e9 g5 d3 d5 e8 f5 d4 e5 e5v f6 e4 e6 e7 f5v e5 e4 f7 f3h e6 e5 e7 f5 e4 "
    "e6 e5 d4v f4 e4 e3 g4 f5 f4 f2v e3v f6 f5 e6h f4 h1h g4 e4 f5 f4 h4 e5 f6 f5 g4 e6 g6v f4 "
    "f5 e5 ";

/* `choices` are the keys to press in the players' menu. */
static void start(const char *choices) {
    c64_start(&(C64Setup){.program = "four",
                          .file = "build/four.prg",
                          .disk = disk_path,
                          .options = {"-controlport1device", "37"}});
    c64_joystick_1(0);
    stick_port = 2;
    press("n");
    press(choices);
    press("s");
    position_reset();
    table_open();
}

static void expect_named(uint8_t side, const char *rest) {
    char text[C64_COLUMNS];

    snprintf(text, sizeof text, "%s %s", names[side], rest);
    expect_text(text);
}

/* Returns true if the next player then had to pass. */
static bool play(Move move, Hands hands) {
    assert_int_equal(judge_move(move), MOVE_LEGAL);
    table_play(move);
    if (judge_move(PASS) != MOVE_LEGAL) {
        make_move_by(move, hands);
        expect_position();
        expect_named(winner() == NOBODY ? position.mover : winner(),
                     winner() == NOBODY ? "to move" : "wins");
        return false;
    }
    c64_type(turn_to_text(move));
    c64_queue_key('\n');
    c64_wait_for("has no move, and passes", 200);
    expect_named(position.mover, "has no move, and passes");
    table_play(PASS);
    press("\n");
    expect_position();
    return true;
}

/* Returns the number of passes. */
static unsigned play_all(const char *moves, Hands hands) {
    unsigned passes = 0;
    char word[MOVE_TEXT_SIZE];
    int length;

    for (; sscanf(moves, "%3s%n", word, &length) == 1; moves += length) {
        passes += play(turn_from_text(word), hands);
    }
    return passes;
}

static void four_people_play_by_keys_through_a_pass_and_save_it(void **state) {
    (void)state;
    start("234");
    assert_int_equal(play_all(before_a_pass, BY_TYPING), 1);
    expect_text("pass");
    const Position after_the_pass = position;

    save_as("family");
    assert_non_null(strstr(shell("build/corridor-disk get \"$DISK\" family >\"$WORK/taken\" && "
                                 "build/corridor --game four check \"$WORK/taken\" | head -1"),
                           " pass"));
    const uint16_t saved_plies = table_game.count;

    while (winner() == NOBODY) {
        play(table_choose(2, 1), table_game.count < saved_plies + 6 ? BY_CURSOR : BY_TYPING);
    }
    press("q");
    load_game("family");
    position = after_the_pass;
    expect_position();
}

static void four_people_share_two_joysticks_and_keep_the_score(void **state) {
    (void)state;
    start("234");
    while (winner() == NOBODY) {
        stick_port = 1 + position.mover % 2U;
        play(table_choose(table_game.count == 1 ? 1 : WALKER, 1), BY_JOYSTICK);
    }
    assert_int_equal(walls_on_board(), 1);
    push(STICK_FIRE);
    pick_by_joystick("Rematch");
    position_reset();
    expect_position();
    expect_text("~1");
}

/* The program also settles in the pause between two computers. */
static void await_the_table(void) {
    for (int tries = 0; tries < 1000 && c64_peek_word(c64_label("_record_ply")) < table_game.count;
         ++tries) {
        c64_run_frames(10);
    }
    c64_settle();
}

static void the_computers_play_as_on_the_pc(void **state) {
    static const char *const level_keys[LEVEL_COUNT] = {"", "l", "ll"};

    (void)state;
    for (uint8_t level = 1; level <= LEVEL_COUNT; ++level) {
        shell("cp build/corridor.d64 \"$DISK\""); /* which remembers no level */
        start(level_keys[level - 1]);
        const uint16_t seed = c64_peek_word(c64_label("_thinking_seed"));

        while (winner() == NOBODY && (level == 1 || table_game.count < 8)) {
            const Move own = table_choose(WALKER, 1);

            if (!IS_PASS(own)) {
                make_move_by(own, BY_TYPING);
            }
            table_play(own);
            while (winner() == NOBODY && position.mover != RED) {
                table_play(table_choose(level, seed));
            }
            await_the_table();
            expect_position();
        }
        monitor_kill();
    }
}

/* With two walls placed, Beginner only glances, and so reports nothing. */
static void quick_computers_show_each_move_and_not_the_persons_keys(void **state) {
    (void)state;
    start("234");
    play_all("a1h c1h e8 h5", BY_TYPING);
    press("p234s");
    c64_type("e2");
    c64_queue_key('\n');
    await_computer();
    expect_text("Red plays e2");
    await_computer();
    expect_text("Green plays");
    expect_text("Thinking.");
    assert_false(c64_shows("Space:"));
}

static void a_hint_undo_and_replay_come_from_the_shell(void **state) {
    (void)state;
    start("");
    const Position first = position;

    press("t");
    expect_text(
        turn_to_text(table_choose(LEVEL_COUNT, c64_peek_word(c64_label("_thinking_seed")))));
    press("e2\n");
    table_game.count = PAWN_COUNT;
    await_the_table();
    expect_text("Red to move");
    press("u");
    position = first;
    expect_position();
    press("yr" C64_LEFT C64_LEFT C64_LEFT);
    make_move(turn_from_text("e2"));
    expect_position();
}

static void a_wall_shows_its_costs_or_whom_it_shuts_in(void **state) {
    (void)state;
    start("234");
    aim_at(turn_from_text("e5h"), BY_CURSOR);
    expect_text("e5h: Red +1 Green +0 Blue +1 Purple +0");
    play_all("a4h a6h", BY_TYPING);
    const uint32_t plain = square_look(SQUARE_AT(1, 4));

    aim_at(turn_from_text("b5v"), BY_CURSOR);
    expect_text("b5v: leaves green no route");
    assert_int_not_equal(square_look(SQUARE_AT(1, 4)), plain);
    press(C64_RIGHT);
    assert_int_equal(square_look(SQUARE_AT(1, 4)), plain);
}

static void a_pawn_that_cannot_move_is_offered_a_wall(void **state) {
    (void)state;
    start("234");
    play_all("e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 e5 c5 e4 c5v f3h c3h e6 d5 d4 c6h d6 b4h d5v e4v",
             BY_TYPING);
    expect_text("Your pawn cannot move: place a wall");
    press(C64_LEFT);
    assert_true(IS_WALL(named_move()));
}

static void saves_are_refused_by_name_in_the_other_game(void **state) {
    (void)state;
    start("234");
    play_all("e2", BY_TYPING);
    save_as("family");
    load_game("club game");
    expect_text("That is a game of Quoridor");
    expect_position();
    monitor_kill();
    switch_on();
    load_game("family");
    expect_text("That is a game of Quoridor for 4");
}

static unsigned differing_bits(const uint8_t *one, const uint8_t *other, size_t size,
                               bool by_pairs) {
    unsigned count = 0;

    for (size_t i = 0; i < size; ++i) {
        /* A multicolour pixel is there if either of its bits is set. */
        unsigned bits = by_pairs ? ((one[i] | one[i] >> 1) ^ (other[i] | other[i] >> 1)) & 0x55U
                                 : (unsigned)(one[i] ^ other[i]);

        count += (unsigned)__builtin_popcount(bits);
    }
    return count;
}

static void pawns_and_goals_differ_with_no_colour(void **state) {
    /* The cells of the marks on c9, i3, c1 and a3. */
    static const int goal_cells[PAWN_COUNT] = {2 * 40 + 7, 14 * 40 + 22, 18 * 40 + 7, 14 * 40 + 2};
    static const uint8_t corners[] = {SQUARE_AT(0, 0), SQUARE_AT(8, 0), SQUARE_AT(0, 8),
                                      SQUARE_AT(8, 8)};
    static C64Video video;

    (void)state;
    start("234");
    c64_read_video(&video);
    for (int one = 0; one < PAWN_COUNT; ++one) {
        for (int other = 0; other < one; ++other) {
            assert_in_range(differing_bits(video.sprites[video.shapes[SLOT_PAWNS + one] % 16],
                                           video.sprites[video.shapes[SLOT_PAWNS + other] % 16], 63,
                                           true),
                            20, 252);
            assert_in_range(differing_bits(video.tiles[video.cells[goal_cells[one]]],
                                           video.tiles[video.cells[goal_cells[other]]], 8, false),
                            12, 64);
            assert_int_not_equal(square_look(corners[one]), square_look(corners[other]));
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        EMULATOR_TEST(four_people_play_by_keys_through_a_pass_and_save_it),
        EMULATOR_TEST(four_people_share_two_joysticks_and_keep_the_score),
        EMULATOR_TEST(the_computers_play_as_on_the_pc),
        EMULATOR_TEST(quick_computers_show_each_move_and_not_the_persons_keys),
        EMULATOR_TEST(a_hint_undo_and_replay_come_from_the_shell),
        EMULATOR_TEST(a_wall_shows_its_costs_or_whom_it_shuts_in),
        EMULATOR_TEST(a_pawn_that_cannot_move_is_offered_a_wall),
        EMULATOR_TEST(saves_are_refused_by_name_in_the_other_game),
        EMULATOR_TEST(pawns_and_goals_differ_with_no_colour)};

    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
