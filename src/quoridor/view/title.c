#include "quoridor/view/title.h"

#include "quoridor/view/pieces.h"
#include "quoridor_art.h"
#include "screen.h"
#include "shell/menu.h"
#include "sound.h"
#include "title_art.h"

#define TITLE_ROWS  23
#define SCENE_LEFT  1
#define SCENE_TOP   8
#define MENU_LEFT   23
#define MENU_TOP    10
#define CREDITS_ROW 21

/* The cells of the scene that hold blue's goal. */
#define NEAR_GOAL_TOP   5
#define NEAR_GOAL_WIDTH 12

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

static void swap_tiles(void) {
    screen_clear();
    screen_swap_tiles(spare_title, SPARE_TITLE_FIRST, SPARE_TITLE_COUNT);
}

void title_enter(void) {
    swap_tiles();
    screen_colour = COLOUR_BLACK;
    screen_at(0, 0);
    screen_fill(' ', SCREEN_COLUMNS, TITLE_ROWS);
    screen_at(3, 7);
    screen_text("Race across. Build walls. Get home.");
    screen_at(3, CREDITS_ROW);
    screen_text("An unofficial Quoridor, the game by");
    screen_at(2, CREDITS_ROW + 1);
    screen_text("Mirko Marchesi, published by Gigamic.");
    screen_colour = COLOUR_RED | SCREEN_MULTICOLOUR;
    screen_at(SCENE_LEFT, SCENE_TOP);
    screen_picture(picture_scene, PICTURE_SCENE_WIDTH, PICTURE_SCENE_HEIGHT);
    screen_at((SCREEN_COLUMNS - PICTURE_LOGO_WIDTH) / 2, 1);
    screen_picture(picture_logo, PICTURE_LOGO_WIDTH, PICTURE_LOGO_HEIGHT);
    screen_colour = COLOUR_WHITE | SCREEN_MULTICOLOUR;
    screen_paint(PICTURE_LOGO_WIDTH, 1);
    screen_colour = COLOUR_BLUE | SCREEN_MULTICOLOUR;
    screen_at(SCENE_LEFT, SCENE_TOP + NEAR_GOAL_TOP);
    screen_paint(NEAR_GOAL_WIDTH, PICTURE_SCENE_HEIGHT - NEAR_GOAL_TOP);
    piece_motion = MOTION_DROP;
    piece_pawn_at(BLUE, 64, 89);
    piece_pawn_at(RED, 32, 105);
    piece_motion = MOTION_BOUNCE;
    piece_pawn_at(RED, 32, 105);
    menu_place(MENU_LEFT, MENU_TOP);
    sound_tune(melody, bass);
}

void title_leave(void) {
    sound_stop();
    swap_tiles();
}
