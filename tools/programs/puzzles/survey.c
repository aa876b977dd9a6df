#include "puzzles/survey.h"

#include <string.h>

#define MAP_BITS 16

typedef struct {
    WallSet walls;
    bool is_filled;
    uint8_t distances[2][SQUARE_COUNT];
} Map;

WallSet survey_walls;

static Map maps[1 << MAP_BITS];

static void toggle_bit(Move wall) {
    unsigned index = wall - (unsigned)FIRST_VERTICAL;

    survey_walls.bits[index / SLOT_COUNT] ^= (uint64_t)1 << index % SLOT_COUNT;
}

void survey_begin(void) {
    survey_walls = (WallSet){0};
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        if (has_wall(wall)) {
            toggle_bit(wall);
        }
    }
}

uint8_t survey_make(Move move) {
    if (IS_WALL(move)) {
        toggle_bit(move);
    }
    return make_move(move);
}

void survey_unmake(Move move, uint8_t from) {
    if (IS_WALL(move)) {
        toggle_bit(move);
    }
    unmake_move(move, from);
}

static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15U;
    return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9U;
}

uint64_t survey_hash(uint64_t more) {
    return mix(mix(mix(survey_walls.bits[0]) + survey_walls.bits[1]) + more);
}

static void measure_from_goal(uint8_t *distances, uint8_t player) {
    uint8_t queue[SQUARE_COUNT];
    unsigned end = 0;

    memset(distances, NO_ROUTE, SQUARE_COUNT);
    for (; end < BOARD_SIZE; ++end) {
        queue[end] = SQUARE_AT(end, goal_rank[player]);
        distances[queue[end]] = 0;
    }
    for (unsigned next = 0; next < end; ++next) {
        uint8_t square = queue[next];

        for (unsigned direction = 0; direction < DIRECTION_COUNT; ++direction) {
            uint8_t beside = (uint8_t)(square + direction_step[direction]);

            if (!(position.closed[square] & DIRECTION_BIT(direction)) &&
                distances[beside] == NO_ROUTE) {
                distances[beside] = (uint8_t)(distances[square] + 1);
                queue[end++] = beside;
            }
        }
    }
}

/* For the walls on the board and `extra`, which may be NO_MOVE. Valid until the next call. */
static const Map *find_map(Move extra) {
    WallSet before = survey_walls;
    Map *map;

    if (extra != NO_MOVE) {
        toggle_bit(extra);
    }
    map = &maps[survey_hash(0) >> (64 - MAP_BITS)];
    if (!map->is_filled || memcmp(&map->walls, &survey_walls, sizeof survey_walls) != 0) {
        Position kept = position;

        if (extra != NO_MOVE) {
            toggle_wall(extra);
        }
        map->walls = survey_walls;
        map->is_filled = true;
        measure_from_goal(map->distances[RED], RED);
        measure_from_goal(map->distances[BLUE], BLUE);
        position = kept;
    }
    survey_walls = before;
    return map;
}

uint8_t survey_distance(uint8_t player) {
    return find_map(NO_MOVE)->distances[player][position.pawn[player]];
}

Move survey_best_step(void) {
    const uint8_t *distances = find_map(NO_MOVE)->distances[position.mover];
    Move best = NO_MOVE;

    for (unsigned count = find_pawn_moves(), i = 0; i < count; ++i) {
        if (best == NO_MOVE || distances[pawn_moves[i]] < distances[best]) {
            best = pawn_moves[i];
        }
    }
    return best;
}

typedef struct {
    Move *moves;
    int leads[MAX_LEGAL_MOVES];
    unsigned count;
} Ranking;

static void rank_move(Ranking *ranking, Move move, const Map *map) {
    uint8_t own = position.mover;
    int own_distance = map->distances[own][IS_WALL(move) ? position.pawn[own] : move];
    int other_distance = map->distances[OPPONENT(own)][position.pawn[OPPONENT(own)]];
    int lead = other_distance - own_distance;
    unsigned at = ranking->count;

    if (own_distance == NO_ROUTE || other_distance == NO_ROUTE) {
        return;
    }
    for (; at && ranking->leads[at - 1] < lead; --at) {
        ranking->leads[at] = ranking->leads[at - 1];
        ranking->moves[at] = ranking->moves[at - 1];
    }
    ranking->leads[at] = lead;
    ranking->moves[at] = move;
    ++ranking->count;
}

unsigned survey_moves(Move *moves) {
    const Map *map = find_map(NO_MOVE);
    Ranking ranking;

    ranking.moves = moves;
    ranking.count = 0;
    for (unsigned count = find_pawn_moves(), i = 0; i < count; ++i) {
        rank_move(&ranking, pawn_moves[i], map);
    }
    if (position.walls_left[position.mover]) {
        for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
            if (wall_fit(wall) == MOVE_LEGAL) {
                rank_move(&ranking, wall, find_map(wall));
            }
        }
    }
    return ranking.count;
}
