#include "picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/sides.h"
#include "quoridor/view/spot.h"
#include "screen.h"

enum {
    LINE = C64_COLUMNS + 1,
    PAWN_LAYERS = (SLOT_LAST_MOVE - SLOT_PAWNS) / PAWN_COUNT,
    HIGHEST_BOUNCE = 9,
    SPRITE_LEFT = 24,
    SPRITE_TOP = 50,
    SPRITE_WIDTH = 24,
    SPRITE_HEIGHT = 21,
    LANDING_FRAMES = 16
};

#if PAWN_COUNT == 2
static const char *const side_names[] = {"Red", "Blue"};
#else
static const char *const side_names[] = {"Red", "Green", "Blue", "Purple"};
#endif

static C64Video video;

void expect_text(const char *text) {
    if (!c64_shows(text)) {
        vice_fail("the screen does not show \"%s\":\n%s", text, c64_screen());
    }
}

static void expect_equal(const char *what, const char *whose, long shown, long wanted) {
    if (shown != wanted) {
        vice_fail("%s of %s: the screen shows %ld, not %ld:\n%s", what, whose, shown, wanted,
                  c64_screen());
    }
}

static uint8_t pixel(int x, int y) {
    int cell = y / 8 * C64_COLUMNS + x / 8;
    uint8_t bits = video.tiles[video.cells[cell]][y % 8];
    uint8_t own = video.colours[cell];
    if (own < 8) {
        return bits >> (7 - x % 8) & 1 ? own : video.vic[VIC_BACKGROUND] & 15;
    }
    int pair = bits >> (6 - (x & 6)) & 3;
    return pair == 3 ? own & 7 : video.vic[VIC_BACKGROUND + pair] & 15;
}

static int slot_bit(size_t vic_register, size_t slot) {
    return video.vic[vic_register] >> slot & 1;
}

static int sprite_x(size_t slot) {
    return video.vic[2 * slot] + 256 * slot_bit(VIC_SPRITE_HIGH_X, slot) - SPRITE_LEFT;
}

static int sprite_y(size_t slot) {
    return video.vic[2 * slot + 1] - SPRITE_TOP;
}

static bool sprite_covers(size_t slot, int x, int y) {
    if (!slot_bit(VIC_SPRITES_ON, slot) || x < sprite_x(slot) || y < sprite_y(slot)) {
        return false;
    }
    x = (x - sprite_x(slot)) >> slot_bit(VIC_SPRITES_WIDE, slot);
    y = (y - sprite_y(slot)) >> slot_bit(VIC_SPRITES_TALL, slot);
    if (x >= SPRITE_WIDTH || y >= SPRITE_HEIGHT) {
        return false;
    }
    int mask = slot_bit(VIC_SPRITES_MULTICOLOUR, slot) ? 0xC0 >> (x & 6) : 0x80 >> (x & 7);
    return video.sprites[video.shapes[slot] % 16][y * SPRITE_WIDTH / 8 + x / 8] & mask;
}

/* A person who plays blue against the computer has rank 1 at the top. */
static bool is_turned(void) {
    return video.cells[(size_t)BOARD_Y / 8 * C64_COLUMNS] == '1';
}

static uint8_t as_shown(uint8_t square) {
    return is_turned() ? (uint8_t)(SQUARE_COUNT - 1 - square) : square;
}

static int square_x(uint8_t square) {
    return BOARD_X + COLUMN_PITCH * move_file[as_shown(square)];
}

static int square_y(uint8_t square) {
    return BOARD_Y + ROW_PITCH * (BOARD_SIZE - 1 - move_rank[as_shown(square)]);
}

uint32_t square_look(uint8_t square) {
    uint32_t look = 0;
    c64_read_video(&video);
    for (int i = 0; i < SQUARE_WIDTH * SQUARE_HEIGHT; ++i) {
        look = look * 31 +
               pixel(square_x(square) + i % SQUARE_WIDTH, square_y(square) + i / SQUARE_WIDTH);
    }
    return look;
}

/* An empty groove is the colour of the border. The latest wall is a sprite. */
static void expect_groove(uint8_t square, uint8_t direction, int x, int y) {
    x += square_x(square);
    y += square_y(square);
    bool is_filled =
        pixel(x, y) != (video.vic[VIC_BORDER] & 15) || sprite_covers(SLOT_LAST_MOVE, x, y);
    expect_equal(direction == NORTH ? "walls north" : "walls east", move_to_text(square), is_filled,
                 (position.closed[square] & DIRECTION_BIT(direction)) != 0);
}

static void expect_walls(void) {
    for (uint8_t square = 0; square < SQUARE_COUNT; ++square) {
        if (move_rank[square] < BOARD_SIZE - 1) {
            expect_groove(square, NORTH, SQUARE_WIDTH / 2, is_turned() ? SQUARE_HEIGHT + 1 : -3);
        }
        if (move_file[square] < BOARD_SIZE - 1) {
            expect_groove(square, EAST, is_turned() ? -3 : SQUARE_WIDTH + 1, SQUARE_HEIGHT / 2);
        }
    }
}

static void expect_pawn(uint8_t side) {
    size_t slot = SLOT_PAWNS + (size_t)side * PAWN_LAYERS;
    int file = (sprite_x(slot) - BOARD_X + COLUMN_PITCH / 2) / COLUMN_PITCH;
    int rank = BOARD_SIZE - 1 - (sprite_y(slot) + PAWN_RISE - BOARD_Y + HIGHEST_BOUNCE) / ROW_PITCH;
    expect_equal("pawns", side_names[side], slot_bit(VIC_SPRITES_ON, slot), 1);
    expect_equal("square", side_names[side], as_shown(SQUARE_AT(file, rank)), position.pawn[side]);
}

#if PAWN_COUNT == 2
/* A side's count of walls is on the line above its distance. */
static void expect_panel(void) {
    static const char label[] = "Distance";
    const char *place = c64_screen();
    for (uint8_t side = RED; side != NOBODY; ++side) {
        place = strstr(place + 1, label);
        if (!place) {
            vice_fail("the panel lacks a distance:\n%s", c64_screen());
        }
        expect_equal("distance", side_names[side], strtol(place + sizeof label, NULL, 10),
                     shortest_distance(side));
        expect_equal("walls in hand", side_names[side],
                     strtol(strpbrk(place - LINE, "0123456789"), NULL, 10),
                     position.walls_left[side]);
    }
}
#else
/* A card's third row has a tile for each wall, which is the only yellow there, and the distance. */
static void expect_panel(void) {
    for (uint8_t side = RED; side != NOBODY; ++side) {
        const int row = 4 * side + 2;
        int walls = 0;

        for (int column = BOARD_COLUMNS + 1; column <= BOARD_COLUMNS + WALLS_EACH; ++column) {
            walls += pixel(8 * column, 8 * row) == COLOUR_YELLOW;
        }
        expect_equal("walls in hand", side_names[side], walls, position.walls_left[side]);
        expect_equal("distance", side_names[side],
                     strtol(c64_screen() + row * LINE + BOARD_COLUMNS + 1 + WALLS_EACH, NULL, 10),
                     shortest_distance(side));
    }
}
#endif

void expect_position(void) {
    c64_run_frames(LANDING_FRAMES);
    c64_read_video(&video);
    for (uint8_t side = RED; side != NOBODY; ++side) {
        expect_pawn(side);
    }
    expect_walls();
    expect_panel();
}

Move named_move(void) {
    char word[MOVE_TEXT_SIZE] = "";
    sscanf(c64_screen() + (size_t)MESSAGE_ROW * LINE, "%3[a-z0-9]", word);
    Move move = move_from_text(word);
    if (IS_TEXT_ERROR(move)) {
        vice_fail("the message line names no move:\n%s", c64_screen());
    }
    return move;
}
