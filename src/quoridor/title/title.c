/* The title screen and its tune. It borrows the board's tiles. */
#include "quoridor/view/sides.h"
#include "screen.h"
#include "shell/core/menu.h"
#include "shell/game.h"
#include "sound.h"
#include "title_art.h"

#define CREDITS_ROW 6
#define SCENE_LEFT  1
#define SCENE_TOP   9
#define MENU_LEFT   23
#define MENU_TOP    9

/* In the scene's cells, each goal is five squares that step down to the right. */
#define GOAL_SQUARES      5
#define SQUARE_CELLS_WIDE 4
#define SQUARE_CELLS_HIGH 2

/* Semitones above C, and octaves as a pianist counts them. */
enum {
    C,
    CS,
    D,
    E = 4,
    F,
    G = 7,
    A = 9,
    BB
};
#define PITCH(note, octave) ((note) + 12 * ((octave)-1))
#define N8(note, octave)    PITCH(note, octave), 10
#define N4(note, octave)    PITCH(note, octave), 20
#define N2(note, octave)    PITCH(note, octave), 40

/* clang-format off */
static const uint8_t melody[] = {
    N4(A, 4),           N8(D, 5),  N8(E, 5), N8(F, 5), N8(E, 5),  N8(D, 5), N8(A, 4),
    N4(BB, 4),          N4(D, 5),            N4(F, 5),            N8(E, 5), N8(D, 5),
    N4(C, 5),           N8(E, 5),  N8(F, 5), N8(G, 5), N8(F, 5),  N8(E, 5), N8(C, 5),
    N4(D, 5),           N8(CS, 5), N8(D, 5), N4(E, 5),            N4(A, 4),
    N4(A, 4),           N8(D, 5),  N8(E, 5), N8(F, 5), N8(E, 5),  N8(D, 5), N8(A, 4),
    N8(BB, 4), N8(D, 5), N4(G, 5),           N8(F, 5), N8(E, 5),  N8(D, 5), N8(BB, 4),
    N8(A, 4), N8(D, 5), N8(F, 5),  N8(D, 5), N8(E, 5), N8(CS, 5), N8(A, 4), N8(CS, 5),
    N4(D, 5),           N4(A, 4),            N2(D, 5),
    SOUND_END};

static const uint8_t bass[] = {
    N4(D, 3),  N4(A, 3), N4(D, 3),  N4(A, 3),
    N4(BB, 2), N4(F, 3), N4(BB, 2), N4(F, 3),
    N4(C, 3),  N4(G, 3), N4(C, 3),  N4(G, 3),
    N4(A, 2),  N4(E, 3), N4(A, 2),  N4(CS, 3),
    N4(D, 3),  N4(A, 3), N4(D, 3),  N4(A, 3),
    N4(G, 2),  N4(D, 3), N4(G, 3),  N4(BB, 2),
    N4(A, 2),  N4(A, 3), N4(A, 2),  N4(E, 3),
    N4(D, 3),  N4(A, 2), N2(D, 3),
    SOUND_END};
/* clang-format on */

static bool is_open;

static void swap_tiles(void) {
    is_open = !is_open;
    screen_clear();
    screen_swap_tiles(spare_title, SPARE_TITLE_FIRST, SPARE_TITLE_COUNT);
}

static void paint_goal(uint8_t side, uint8_t column, uint8_t row) {
    uint8_t square;

    screen_colour = side_colours[side] | SCREEN_MULTICOLOUR;
    for (square = 0; square != GOAL_SQUARES; ++square) {
        screen_at((uint8_t)(column + square * (SQUARE_CELLS_WIDE / 2)), (uint8_t)(row + square));
        screen_paint(SQUARE_CELLS_WIDE, SQUARE_CELLS_HIGH);
    }
}

void view_title(void) {
    if (is_open) {
        view_title_close();
    }
    swap_tiles();
    screen_colour = COLOUR_PLAIN;
    screen_at(0, 0);
    screen_fill(' ', SCREEN_COLUMNS, SCREEN_VIEW_ROWS);
    screen_at(3, CREDITS_ROW);
    screen_text("An unofficial Quoridor, the game by");
    screen_at(2, CREDITS_ROW + 1);
    screen_text("Mirko Marchesi, published by Gigamic.");
    screen_colour = COLOUR_YELLOW | SCREEN_MULTICOLOUR;
    screen_at((SCREEN_COLUMNS - PICTURE_LOGO_WIDTH) / 2, 0);
    screen_picture(picture_logo, PICTURE_LOGO_WIDTH, PICTURE_LOGO_HEIGHT);
    screen_at(SCENE_LEFT, SCENE_TOP);
    screen_picture(picture_scene, PICTURE_SCENE_WIDTH, PICTURE_SCENE_HEIGHT);
    paint_goal(RED, SCENE_LEFT + 8, SCENE_TOP + 1);
    paint_goal(BLUE, SCENE_LEFT, SCENE_TOP + 5);
    sides_show_pawn(BLUE, 56, 108, MOTION_DROP);
    sides_show_pawn(RED, 16, 100, MOTION_DROP);
    sides_show_pawn(RED, 16, 100, MOTION_BOUNCE);
    menu_place(MENU_LEFT, MENU_TOP);
    sound_tune(melody, bass);
}

void view_title_close(void) {
    sound_stop();
    swap_tiles();
}
