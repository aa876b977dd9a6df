#include <string.h>

#include "four/notation/turn_text.h"
#include "four/positions.h"
#include "four/rules/probe.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/notation/refusal_text.h"

#define POSITIONS 400

/* A quarter turn clockwise, which takes each seat to the next. */
static Move turned(Move move) {
    if (IS_PASS(move)) {
        return move;
    }
    const uint8_t file = move_file[move];
    const uint8_t rank = move_rank[move];

    if (!IS_WALL(move)) {
        return SQUARE_AT(rank, 8 - file);
    }
    return IS_HORIZONTAL(move) ? VERTICAL_AT(rank, 7 - file) : HORIZONTAL_AT(rank, 7 - file);
}

static void turn_position(void) {
    const Position before = position;
    bool walls[MOVE_COUNT];

    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        walls[wall] = has_wall(wall);
    }
    position_reset();
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (walls[wall]) {
            toggle_wall(turned(wall));
        }
    }
    for (uint8_t player = 0; player < PAWN_COUNT; ++player) {
        position.pawn[NEXT_PLAYER(player)] = turned(before.pawn[player]);
        position.walls_left[NEXT_PLAYER(player)] = before.walls_left[player];
    }
    position.mover = NEXT_PLAYER(before.mover);
    assert_int_equal(position_settle(), POSITION_OK);
}

/* A sealing wall names the first player that it shuts in, who may be another after a turn. */
static Verdict plain_verdict(Move move) {
    const Verdict verdict = judge_move(move);

    return verdict >= REFUSED_SEALS_RED && verdict < REFUSED_NO_WALLS_LEFT ? REFUSED_SEALS_RED
                                                                           : verdict;
}

static void turning_the_board_and_the_seats_turns_the_moves(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < POSITIONS; ++seed) {
        Verdict verdicts[PASS + 1];

        set_crowded_position(seed);
        const uint8_t distance = shortest_distance(position.mover);

        for (Move move = 0; move <= PASS; ++move) {
            verdicts[move] = plain_verdict(move);
        }
        turn_position();
        for (Move move = 0; move <= PASS; ++move) {
            assert_int_equal(plain_verdict(turned(move)), verdicts[move]);
        }
        assert_int_equal(shortest_distance(position.mover), distance);
    }
}

static uint8_t plain_distance(uint8_t player) {
    uint8_t steps[SQUARE_COUNT];

    memset(steps, NO_ROUTE, sizeof steps);
    steps[position.pawn[player]] = 0;
    for (uint8_t distance = 0; distance < SQUARE_COUNT; ++distance) {
        for (uint8_t square = 0; square < SQUARE_COUNT; ++square) {
            if (steps[square] != distance) {
                continue;
            }
            if (STEPS_MADE(player, square) == 8) {
                return distance;
            }
            for (uint8_t direction = 0; direction < DIRECTION_COUNT; ++direction) {
                const uint8_t next = (uint8_t)(square + direction_step[direction]);

                if (!(position.closed[square] & DIRECTION_BIT(direction)) &&
                    steps[next] > distance) {
                    steps[next] = (uint8_t)(distance + 1);
                }
            }
        }
    }
    return NO_ROUTE;
}

static void the_fill_the_wave_and_the_routes_agree_with_a_plain_search(void **state) {
    unsigned sealed[PAWN_COUNT] = {0};

    (void)state;
    for (uint16_t seed = 0; seed < POSITIONS / 4; ++seed) {
        set_crowded_position(seed);
        probed_player = seed % PAWN_COUNT;
        for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
            uint8_t route[MAX_ROUTE];

            if (wall_fit(wall) != MOVE_LEGAL) {
                continue;
            }
            const uint8_t probed = distance_past(wall);

            toggle_wall(wall);
            assert_int_equal(probed, plain_distance(probed_player));
            assert_int_equal(seed_fill(probed_player) == FILL_SEALED, probed == NO_ROUTE);
            assert_int_equal(shortest_route(probed_player, route), probed);
            assert_true(probed == NO_ROUTE || STEPS_MADE(probed_player, route[probed - 1]) == 8);
            sealed[probed_player] += probed == NO_ROUTE;
            toggle_wall(wall);
        }
    }
    assert_true(sealed[RED] && sealed[GREEN] && sealed[BLUE] && sealed[PURPLE]);
}

static void moves_unmake_and_positions_survive_their_text(void **state) {
    (void)state;
    for (uint16_t seed = 0; seed < POSITIONS / 4; ++seed) {
        char text[POSITION_TEXT_SIZE];
        Move legal[MAX_LEGAL_MOVES];

        set_crowded_position(seed);
        const Position before = position;

        for (uint8_t i = list_legal_moves(legal); i--;) {
            assert_int_equal(turn_from_text(turn_to_text(legal[i])), legal[i]);
            unmake_move(legal[i], make_move(legal[i]));
        }
        position_to_text(text);
        assert_memory_equal(&position, &before, sizeof before);
        set_position(text);
        assert_memory_equal(&position, &before, sizeof before);
    }
}

static void assert_refused(const char *start, const char *move, const char *reason) {
    set_position(start);
    assert_string_equal(refusal_text(judge_move(turn_from_text(move))), reason);
}

static void refusals_carry_their_reasons(void **state) {
    static const char crowd[] = "e3 / / e4 e5 e6 i5 / 0 5 5 5 / 1";

    (void)state;
    assert_refused(crowd, "e7", "too far");
    assert_refused(crowd, "e6", "the square is occupied");
    assert_refused(crowd, "e3", "a wall is in the way");
    assert_refused(crowd, "a1h", "red has no walls left");
    assert_refused(crowd, "PASS", "there is a move to make");
    assert_refused("e5 / / e4 e5 e9 i5 / 4 5 5 5 / 1", "e6", "a wall is in the way");
    assert_refused("/ / i4 a5 e9 i5 / 5 5 5 5 / 1", "a5", "the square is occupied");
    assert_refused("/ / i4 a7 e9 i5 / 5 5 5 5 / 1", "a5", "too far");
    assert_refused("a4 a6 / / e1 a5 e9 i5 / 4 4 5 5 / 3", "b5v", "leaves green no route");
    assert_refused("h4 h6 / / e1 a5 e9 i5 / 4 4 5 5 / 3", "g5v", "leaves purple no route");
    assert_refused("/ / e1 i2 e9 i5 / 5 5 5 5 / 3", "pass", "the game is over");
}

static void a_pass_is_no_square_and_no_wall(void **state) {
    (void)state;
    assert_int_equal(turn_from_text("Pass"), PASS);
    assert_true(IS_TEXT_ERROR(turn_from_text("pas")));
    assert_true(IS_TEXT_ERROR(turn_from_text("passed")));
    set_position("/ a1 a3 / a1 a2 a3 i5 / 0 5 5 5 / 1");
    Position expected = position;

    assert_int_equal(judge_move(PASS), MOVE_LEGAL);
    make_move(PASS);
    expected.mover = GREEN;
    assert_memory_equal(&position, &expected, sizeof expected);
    assert_refused("/ a1 a3 / a1 a2 a3 i5 / 1 5 5 5 / 1", "pass", "there is a move to make");
}

static void bad_positions_are_refused(void **state) {
    static const char *const cases[][2] = {
        {"/ / e1 e9 / 10 10 / 1", "not a position string"},
        {"/ / e1 a5 e9 i5 / 5 5 5 5 / 5", "not a position string"},
        {"/ / e1 a5 e9 a5 / 5 5 5 5 / 1", "the pawns share a square"},
        {"e3 / / e1 a5 e9 i5 / 5 5 5 5 / 1", "more than 20 walls"},
        {"/ / e1 a5 e9 i5 / 99 99 58 0 / 1", "more than 20 walls"},
        {"h4 h6 / g5 / e1 a5 e9 i5 / 0 0 0 0 / 1", "purple has no route"},
        {"/ / e9 a5 e1 i5 / 5 5 5 5 / 1", "two pawns have won"}};

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        assert_string_equal(position_from_text(cases[i][0]), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_the_board_and_the_seats_turns_the_moves),
        cmocka_unit_test(the_fill_the_wave_and_the_routes_agree_with_a_plain_search),
        cmocka_unit_test(moves_unmake_and_positions_survive_their_text),
        cmocka_unit_test(refusals_carry_their_reasons),
        cmocka_unit_test(a_pass_is_no_square_and_no_wall),
        cmocka_unit_test(bad_positions_are_refused)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
