#include "fixture.h"

#include <stdio.h>
#include <string.h>

#include "quoridor/view/cursor.h"
#include "quoridor/view/scene.h"
#include "quoridor/view/spot.h"
#include "shell/core/progress.h"

enum {
    GROOVE = 4,
    WALL_RISE = 3,
    WALL_HEIGHT = 6
};

int switch_on(void **state) {
    (void)state;
    disk_format();
    memset(progress.options, 0, sizeof progress.options);
    scene_has_routes = false;
    orientation = RED_AT_BOTTOM;
    machine_start();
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
    const int columns[ORIENTATION_COUNT] = {file, 8 - file, rank, 8 - rank};
    const int rows[ORIENTATION_COUNT] = {8 - rank, rank, file, 8 - file};

    return (Box){BOARD_X + COLUMN_PITCH * columns[orientation],
                 BOARD_Y + ROW_PITCH * rows[orientation], SQUARE_WIDTH, SQUARE_HEIGHT};
}

Box box_of(Move move) {
    Box near = square_box(move_file[move], move_rank[move]);

    if (!IS_WALL(move)) {
        return near;
    }
    Box far = square_box(move_file[move] + 1, move_rank[move] + 1);
    int x = near.x < far.x ? near.x : far.x;
    int y = near.y < far.y ? near.y : far.y;

    if (IS_HORIZONTAL(move) != IS_SIDEWAYS()) {
        return (Box){x, y + SQUARE_HEIGHT - WALL_RISE, COLUMN_PITCH + SQUARE_WIDTH, WALL_HEIGHT};
    }
    return (Box){x + SQUARE_WIDTH, y, GROOVE, ROW_PITCH + SQUARE_HEIGHT};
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

        if (count(tile_pixel, (Box){box.x + 4, box.y, 8, 8}, colour)) {
            end += sprintf(end, "%s%s", end == names ? "" : " ", game_format_move(square));
        }
    }
    return names;
}

/* The last wall is a sprite, and may have no tiles under it. */
static bool is_falling(Move wall) {
    const Sprite *sprite = &display.sprites[SLOT_LAST_MOVE];

    return sprite->shape != SPRITE_NONE && sprite->motion == MOTION_DROP &&
           record.moves[record_ply - 1] == wall;
}

static void assert_walls_shown(void) {
    static bool is_wall[8 * SCREEN_VIEW_ROWS][8 * SCREEN_PANEL_LEFT];

    memset(is_wall, 0, sizeof is_wall);
    for (Move wall = FIRST_VERTICAL; wall < MOVE_COUNT; ++wall) {
        Box box = box_of(wall);

        for (int y = 0; has_wall(wall) && !is_falling(wall) && y < box.height; ++y) {
            memset(&is_wall[box.y + y][box.x], true, (size_t)box.width);
        }
    }
    for (int y = 0; y < 8 * SCREEN_VIEW_ROWS; ++y) {
        for (int x = 0; x < 8 * SCREEN_PANEL_LEFT; x += 2) {
            uint8_t colour = tile_pixel(x, y);

            assert_int_equal(colour == COLOUR_YELLOW || colour == COLOUR_ORANGE, is_wall[y][x]);
        }
    }
}

void assert_board_shows_position(void) {
    assert_walls_shown();
    for (int layer = 0; layer < 2 * PAWN_LAYERS; ++layer) {
        const Sprite *sprite = &display.sprites[SLOT_PAWNS + layer];
        Box box = box_of(position.pawn[layer / PAWN_LAYERS]);

        assert_int_not_equal(sprite->shape, SPRITE_NONE);
        assert_int_equal(sprite->x, box.x);
        assert_int_equal(sprite->y, box.y - PAWN_RISE);
    }
}
