#include "fixture.h"

#include <stdio.h>
#include <string.h>

#include "quoridor/view/chosen_start.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/scene.h"
#include "quoridor/view/spot.h"

enum {
    BOARD_X = 8,
    SIDE = 16,
    GROOVE = 4,
    PITCH = SIDE + GROOVE
};

int switch_on(void **state) {
    (void)state;
    disk_format();
    chosen_start[0] = '\0';
    scene_has_routes = false;
    machine_start();
    while (orientation != RED_AT_BOTTOM) {
        turn_board();
    }
    return 0;
}

int switch_off(void **state) {
    (void)state;
    machine_stop();
    return 0;
}

void type_moves(const char *moves) {
    for (; *moves; ++moves) {
        press(*moves == ' ' ? RETURN : (char[]){*moves, '\0'});
        if (!moves[1]) {
            press(RETURN);
        }
    }
}

void start_game(const char *moves) {
    press("n2s");
    type_moves(moves);
}

void turn_board(void) {
    press("otq");
}

Move named(const char *name) {
    Move move = game_parse_move(name);

    assert_true(move < MOVE_COUNT);
    return move;
}

void aim_at(const char *name) {
    Box goal = box_of(named(name));

    for (int tries = 0; cursor != named(name); ++tries) {
        Box now = box_of(cursor);

        assert_true(tries < 20);
        if (now.width != goal.width) {
            press(" ");
        } else {
            press(now.x != goal.x ? RIGHT : DOWN);
        }
    }
}

static Box square_box(int file, int rank) {
    const int columns[] = {[RED_AT_BOTTOM] = file, [RED_AT_TOP] = 8 - file, [RED_AT_LEFT] = rank};
    const int rows[] = {[RED_AT_BOTTOM] = 8 - rank, [RED_AT_TOP] = rank, [RED_AT_LEFT] = file};

    return (Box){BOARD_X + PITCH * columns[orientation], PITCH * rows[orientation], SIDE, SIDE};
}

Box box_of(Move move) {
    Box near = square_box(move_file[move], move_rank[move]);

    if (!IS_WALL(move)) {
        return near;
    }
    Box far = square_box(move_file[move] + 1, move_rank[move] + 1);
    int x = near.x < far.x ? near.x : far.x;
    int y = near.y < far.y ? near.y : far.y;

    if (IS_HORIZONTAL(move) != (orientation == RED_AT_LEFT)) {
        return (Box){x, y + SIDE, PITCH + SIDE, GROOVE};
    }
    return (Box){x + SIDE, y, GROOVE, PITCH + SIDE};
}

static int count(uint8_t (*pixel)(int, int), Box box, uint8_t colour) {
    int found = 0;

    for (int i = 0; i < box.width * box.height; ++i) {
        found += pixel(box.x + i % box.width, box.y + i / box.width) == colour;
    }
    return found;
}

int count_in_tiles(Move move, uint8_t colour) {
    return count(tile_pixel, box_of(move), colour);
}

int count_in_picture(Move move, uint8_t colour) {
    return count(picture_pixel, box_of(move), colour);
}

const char *squares_with(uint8_t colour) {
    static char names[3 * SQUARE_COUNT];
    char *end = names;

    *end = '\0';
    for (Move square = 0; square < SQUARE_COUNT; ++square) {
        Box box = box_of(square);

        if (count(tile_pixel, (Box){box.x + 4, box.y + 4, 8, 8}, colour)) {
            end += sprintf(end, "%s%s", end == names ? "" : " ", game_format_move(square));
        }
    }
    return names;
}

static bool is_in_a_square(int x, int y) {
    return (x - BOARD_X) % PITCH < SIDE && y % PITCH < SIDE;
}

/* The last wall is a white sprite, and may have no tiles under it. */
static bool is_falling(Move wall) {
    const Sprite *sprite = &display.sprites[SLOT_LAST_MOVE];
    Box box = box_of(wall);

    return sprite->shape != SPRITE_NONE && sprite->motion == MOTION_DROP &&
           record.moves[record_ply - 1] == wall && sprite->x == box.x - 2 && sprite->y == box.y - 2;
}

void assert_board_shows_position(void) {
    static bool is_wall[BOARD_SIZE * PITCH][BOARD_X + BOARD_SIZE * PITCH];

    memset(is_wall, 0, sizeof is_wall);
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        Box box = box_of(wall);

        for (int y = 0; has_wall(wall) && !is_falling(wall) && y < box.height; ++y) {
            memset(&is_wall[box.y + y][box.x], true, (size_t)box.width);
        }
    }
    for (int y = 0; y < BOARD_SIZE * PITCH - GROOVE; y += 2) {
        for (int x = BOARD_X; x < BOARD_X + BOARD_SIZE * PITCH - GROOVE; x += 2) {
            if (!is_in_a_square(x, y)) {
                assert_int_equal(tile_pixel(x, y), is_wall[y][x] ? COLOUR_YELLOW : COLOUR_BLACK);
            }
        }
    }
    for (int layer = 0; layer < 2 * PAWN_LAYERS; ++layer) {
        const Sprite *sprite = &display.sprites[SLOT_PAWNS + layer];
        Box box = box_of(position.pawn[layer / PAWN_LAYERS]);

        assert_int_not_equal(sprite->shape, SPRITE_NONE);
        assert_int_equal(sprite->x, box.x);
        assert_int_equal(sprite->y, box.y - 1);
    }
}
