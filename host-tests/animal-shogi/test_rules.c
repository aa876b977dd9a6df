#include <stdlib.h>
#include <string.h>

#include "animal-shogi/history.h"
#include "animal-shogi/rules.h"
#include "cli/random.h"
#include "pc_game.h"
#include "small-game/testing.h"

#define START "Lb1 Gc1 Ea1 Cb2 / Lb4 Ga4 Ec4 Cb3 / 1"

#define assert_position(text) assert_string_equal(game_format_position(), text)

static void starts_as_printed(void **state) {
    (void)state;
    set_game("", "");
    assert_position(START);
}

static void perft_matches_the_published_counts(void **state) {
    static const uint64_t leaves[] = {1, 4, 17, 123, 976, 8122, 71677};

    (void)state;
    set_game("", "");
    for (uint32_t depth = 0; depth < sizeof leaves / sizeof *leaves; ++depth) {
        assert_int_equal(count_leaves(depth), leaves[depth]);
    }
}

/* The rules in words, with no table: `ahead` is from the owner's side. */
static bool steps_so(uint8_t kind, int across, int ahead) {
    bool is_straight = !across != !ahead;

    if (abs(across) > 1 || abs(ahead) > 1 || (!across && !ahead)) {
        return false;
    }
    return kind == LION || (kind == GIRAFFE && is_straight) || (kind == ELEPHANT && !is_straight) ||
           (kind == CHICK && !across && ahead == 1) || (kind == HEN && (is_straight || ahead == 1));
}

static bool is_legal_by_the_book(Move move) {
    uint8_t from = MOVE_FROM(move), to = MOVE_TO(move), own = side_flags[position.mover];

    if (from == SQUARE_LIMIT || IS_HAND(to)) {
        return false;
    }
    if (IS_HAND(from)) {
        return position.in_hand[own | HAND_KIND(from)] && board[to] == EMPTY;
    }
    return (board[from] & own) && !(board[to] & own) &&
           steps_so(KIND_OF(board[from]), FILE_OF(to) - FILE_OF(from),
                    (RANK_OF(to) - RANK_OF(from)) * (position.mover == RED ? 1 : -1));
}

static void check_position(void) {
    Position before = position;
    char text[GAME_POSITION_TEXT_SIZE];
    bool can_win = false;

    move_list_end = 0;
    list_moves(LIST_ALL);
    assert_in_range(move_list_end, 1, MAX_MOVES);
    for (unsigned byte = 0; byte <= UINT8_MAX; ++byte) {
        Move move = (Move)byte;
        unsigned listings = 0;

        for (unsigned i = 0; i < move_list_end; ++i) {
            listings += move_list[i] == move;
        }
        assert_int_equal(listings, is_legal_by_the_book(move));
        assert_int_equal(listings, judge_move(move) == MOVE_LEGAL);
        if (listings) {
            assert_int_equal(game_parse_move(game_format_move(move)), move);
            make_move(move);
            can_win |= winner() == before.mover;
            unmake_move();
            assert_memory_equal(&position, &before, sizeof position);
        }
    }
    assert_int_equal(could_win_at_once(position.mover), can_win);
    strncpy(text, game_format_position(), sizeof text - 1)[sizeof text - 1] = '\0';
    assert_null(game_set_start(text));
    assert_memory_equal(&position, &before, sizeof position);
}

static void random_positions_follow_the_rules_as_written(void **state) {
    uint64_t random = 1;

    (void)state;
    for (unsigned game = 0; game < 400; ++game) {
        for (set_game("", ""); game_outcome() == OUTCOME_NONE; game_make(random_move(&random))) {
            check_position();
        }
    }
}

static void a_chick_becomes_a_hen_and_is_captured_as_a_chick(void **state) {
    (void)state;
    set_game("", "b2b3 b4a3 b3b4");
    assert_position("Lb1 Gc1 Ea1 Hb4 C* / La3 Ga4 Ec4 / 2");
    set_game("", "b2b3 b4a3 b3b4 a4b4");
    assert_position("Lb1 Gc1 Ea1 C* / La3 Gb4 Ec4 C* / 1");
}

static void a_chick_dropped_on_the_far_rank_stays_a_chick(void **state) {
    (void)state;
    set_game("", "b2b3 b4a3 C*b4");
    assert_position("Lb1 Gc1 Ea1 Cb3 Cb4 / La3 Ga4 Ec4 / 2");
}

static void moving_into_capture_is_legal_and_capture_wins(void **state) {
    (void)state;
    set_game("", "b2b3 a4a3");
    assert_int_equal(game_outcome(), OUTCOME_NONE);
    set_game("", "b2b3 a4a3 b3b4");
    assert_int_equal(game_outcome(), OUTCOME_FIRST_WINS);
    assert_string_equal(refusal_of("a3a2"), "the game is over");
}

static void a_lion_wins_on_the_far_rank_unless_it_is_captured(void **state) {
    static const char red_near[] = "La3 G* E* E* C* C* / Lc2 Gc4 / 1";
    static const char blue_near[] = "La3 Ga1 / Lc2 G* E* E* C* C* / 2";

    (void)state;
    set_game(red_near, "a3a4");
    assert_int_equal(game_outcome(), OUTCOME_FIRST_WINS);
    set_game(red_near, "a3b4");
    assert_int_equal(game_outcome(), OUTCOME_NONE);
    set_game(red_near, "a3b4 c4b4");
    assert_int_equal(game_outcome(), OUTCOME_SECOND_WINS);
    set_game(red_near, "a3b4 c4c3");
    assert_int_equal(game_outcome(), OUTCOME_FIRST_WINS);
    set_game(red_near, "a3b4 c2c1"); /* the lion that arrived first wins */
    assert_int_equal(game_outcome(), OUTCOME_FIRST_WINS);
    set_game(blue_near, "c2c1");
    assert_int_equal(game_outcome(), OUTCOME_SECOND_WINS);
    set_game(blue_near, "c2b1 a1a2");
    assert_int_equal(game_outcome(), OUTCOME_SECOND_WINS);
}

static void the_third_repetition_is_a_draw(void **state) {
    (void)state;
    set_game("", "c1c2 a4a3 c2c1 a3a4 c1c2 a4a3 c2c1");
    assert_int_equal(game_outcome(), OUTCOME_NONE);
    game_make(game_parse_move("a3a4"));
    assert_int_equal(game_outcome(), OUTCOME_DRAW);
    assert_string_equal(refusal_of("c1c2"), "the game is over");
    game_rewind();
    assert_int_equal(game_outcome(), OUTCOME_NONE);
}

/* The lions stay in their own halves, and repetition is ignored. */
static void move_without_ending(uint64_t *random) {
    move_list_end = 0;
    list_moves(LIST_ALL);
    for (unsigned tries = 0; tries < 1000; ++tries) {
        make_move(move_list[random_below(random, move_list_end)]);
        if (RANK_OF(position.lion[RED]) <= 1 && RANK_OF(position.lion[BLUE]) >= 2 &&
            winner() == NOBODY) {
            return;
        }
        unmake_move();
    }
    fail();
}

static void a_full_history_counts_whole_positions(void **state) {
    static Position seen[HISTORY_MAX_PLIES + 1];
    uint64_t random = 7;

    (void)state;
    set_game("", "");
    for (unsigned ply = 0; ply <= HISTORY_MAX_PLIES; ++ply) {
        unsigned count = 0;

        seen[ply] = position;
        for (unsigned earlier = 0; earlier <= ply; ++earlier) {
            count += !memcmp(&seen[earlier], &position, sizeof position);
        }
        assert_int_equal(history_count(), count);
        if (ply < HISTORY_MAX_PLIES) {
            move_without_ending(&random);
            history_add();
        }
    }
    assert_true(history_has_repeat);
}

static void each_refusal_has_its_reason(void **state) {
    static const char *const cases[][2] = {
        {"b2", "write a move as b2b3 or C*b2"},    {"d1c2", "no such file (a to c)"},
        {"b2b5", "no such rank (1 to 4)"},         {"L*a2", "only C, G or E can be dropped"},
        {"a2a3", "no piece there to move"},        {"b4a3", "that piece is not yours"},
        {"b1c1", "your own piece is there"},       {"G*a2", "you have none in hand"},
        {"c*B3", "drop on an empty square"},       {"c1b2", "a giraffe goes one straight"},
        {"a1a2", "an elephant goes one diagonal"}, {"b1b3", "a lion goes one step"},
        {"c1a2", "a giraffe goes one straight"},   {"B1A2", ""}};

    (void)state;
    set_game("", "b2b3 c4b3");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        assert_string_equal(refusal_of(cases[i][0]), cases[i][1]);
    }
    set_game("", "");
    assert_string_equal(refusal_of("b2a3"), "a chick goes one step forward");
    set_game("", "b2b3 b4a3 b3b4 a3a2");
    assert_string_equal(refusal_of("b4a3"), "a hen cannot step that way");
}

static void a_bad_position_is_refused(void **state) {
    static const char *const cases[][2] = {
        {"Lb1 Gc1 Ea1 Cb2 / Lb4 Ga4 Ec4 Cb3", "expected red / blue / 1 or 2"},
        {"Lb1 Gc1 Ea1 Cb2 / Lb4 Ga4 Ec4 Cb3 /", "expected red / blue / 1 or 2"},
        {"Lb1 Gc1 Ea1 Cb2 / Lb4 Ga4 Ec4 Cb3 / 3", "expected red / blue / 1 or 2"},
        {"Lb1 Gc1 Ea1 / Lb4 Ga4 Ec4 Cb3 / 1", "a piece is missing"},
        {"Lb1 La2 Gc1 Ea1 Cb2 / Ga4 Ec4 Cb3 / 1", "each side needs its lion"},
        {"Lb1 Gb1", "two pieces on one square"},
        {"C* C* Ha1", "more than two of a kind"},
        {"H*", "only C, G or E can be in hand"},
        {"Kb1", "a piece is L, G, E, C or H"},
        {"L", "no such file (a to c)"},
        {"Lb", "no such rank (1 to 4)"}};

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        assert_string_equal(game_set_start(cases[i][0]), cases[i][1]);
        assert_position(START);
    }
}

static void a_lion_is_left_attacked_just_when_a_reply_captures_it(void **state) {
    uint64_t random = 1;
    unsigned attacked = 0;

    (void)state;
    for (unsigned game = 0; game < 200; ++game) {
        for (set_game("", ""); game_outcome() == OUTCOME_NONE;) {
            uint8_t move = random_move(&random), own = position.mover, replies[UINT8_MAX + 1];
            bool is_foretold = leaves_lion_attacked(move), is_captured = false;

            game_make(move);
            for (unsigned i = legal_moves(replies); i--;) {
                is_captured |= MOVE_TO(replies[i]) == position.lion[own];
            }
            assert_true(is_foretold == is_captured || game_outcome() == OUTCOME_DRAW);
            attacked += is_captured;
        }
    }
    assert_true(attacked > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lion_is_left_attacked_just_when_a_reply_captures_it),
        cmocka_unit_test(starts_as_printed),
        cmocka_unit_test(perft_matches_the_published_counts),
        cmocka_unit_test(random_positions_follow_the_rules_as_written),
        cmocka_unit_test(a_chick_becomes_a_hen_and_is_captured_as_a_chick),
        cmocka_unit_test(a_chick_dropped_on_the_far_rank_stays_a_chick),
        cmocka_unit_test(moving_into_capture_is_legal_and_capture_wins),
        cmocka_unit_test(a_lion_wins_on_the_far_rank_unless_it_is_captured),
        cmocka_unit_test(the_third_repetition_is_a_draw),
        cmocka_unit_test(a_full_history_counts_whole_positions),
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(a_bad_position_is_refused),
    };

    return cmocka_run_group_tests_name("Animal Shogi's rules", tests, NULL, NULL);
}
